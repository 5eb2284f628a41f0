-- The first release's name for this module.
return require("deckbuilder.table.fixed_objects")
