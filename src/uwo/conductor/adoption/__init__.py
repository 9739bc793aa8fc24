"""What a team needs to take UWO up and to judge it: modes, the proof, the doctor, migration and reports."""
