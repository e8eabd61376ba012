"""What stands on the table: wonders, their lands and towns, ships and islands."""
