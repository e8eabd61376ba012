"""The models of the menus: lids, the title and the endings."""
