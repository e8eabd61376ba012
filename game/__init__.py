"""Quintet: five hobby board games on one table."""
