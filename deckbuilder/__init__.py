"""Card art, print sheets and a scripted Tabletop Simulator mod from one catalogue.

The command line and the file formats are the public interface. Every module here is internal.
"""

__version__ = "0.1.0"
