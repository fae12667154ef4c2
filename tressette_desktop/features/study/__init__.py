"""Study is where a deal is reviewed, set up, played differently or sent to a friend."""
