"""The guests share one skull, so any jaw, nose, hair and dress fit together. `cast` says who has which."""
