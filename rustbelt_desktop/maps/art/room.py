"""Another name for `spacing`."""

from rustbelt_desktop.maps.art.spacing import box_around as box_around
