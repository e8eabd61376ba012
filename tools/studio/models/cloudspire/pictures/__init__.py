"""What the cards show, and the lands behind them."""
