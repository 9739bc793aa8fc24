"""Each reader turns one file into plain facts, whatever the other files hold."""
