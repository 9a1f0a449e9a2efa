"""The shortest win: an A* search over the shortener's boards, below the length of its line."""
