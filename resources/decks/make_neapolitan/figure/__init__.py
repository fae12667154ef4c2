"""What the twelve courts share. Parts are drawn facing right; a card mirrors them with `Plate.at`."""
