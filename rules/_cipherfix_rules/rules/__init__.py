"""One module for each rule, with its documentation, as `RULE`."""
