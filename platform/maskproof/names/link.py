"""The former home of `linking`."""

from maskproof.names.linking import link_mentions as link
from maskproof.names.linking import link_with

__all__ = ["link", "link_with"]
