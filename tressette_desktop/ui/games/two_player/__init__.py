"""This package puts Tressette for two into words."""
