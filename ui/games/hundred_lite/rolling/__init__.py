"""The rollers that the Table, the tray and the forms share."""
