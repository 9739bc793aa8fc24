"""Works out from the source what pytest would run. None of that source is ever executed."""
