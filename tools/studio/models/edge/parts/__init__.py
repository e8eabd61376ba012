"""What the sheets of Edge of Darkness are made from."""
