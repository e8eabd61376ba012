"""The units and landmarks, a module for each people."""
