"""This package brings an earlier release's profile up to date. No other code knows the old formats."""
