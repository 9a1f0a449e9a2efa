"""The ladder's compiled players."""
