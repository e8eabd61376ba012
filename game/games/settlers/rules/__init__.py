"""The rules of Imperial Settlers, a file for each chapter of its rulebook."""
