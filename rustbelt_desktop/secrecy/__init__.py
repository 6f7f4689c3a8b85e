"""The players' campaign, which has none of the GM's secrets."""
