-- Which seats got each card in a game, and how that went with winning. strength.py explains the method.
local sums = require("simulator.sums")

-- Fractions are kept as whole numbers of these parts. strength.py has the same number.
local PARTS = 256

local shares = {}

---@class Shares
---@field seats integer
---@field got integer[] by card, then seat, in the game in hand
---@field by_card integer[]
---@field by_seat integer[]
---@field totals { slopes: integer[][], games: integer[] } by card; `games` are those that said something of it

---@param cards integer
---@param seats integer
---@return Shares
function shares.new(cards, seats)
  return {
    seats = seats,
    got = sums.zeros(cards * seats),
    by_card = sums.zeros(cards),
    by_seat = sums.zeros(seats),
    totals = { slopes = sums.ratios(cards), games = sums.zeros(cards) },
  }
end

---@param self Shares
---@param card integer
---@param seat integer
function shares.count(self, card, seat)
  local at = (card - 1) * self.seats + seat
  self.got[at] = self.got[at] + 1
  self.by_card[card] = self.by_card[card] + 1
  self.by_seat[seat] = self.by_seat[seat] + 1
end

local function add_card(self, card, all, wins)
  local got, by_seat, part = self.got, self.by_seat, self.by_card[card] / all
  local before, with_wins, spread = (card - 1) * self.seats, 0, 0
  for seat = 1, self.seats do
    local surplus = got[before + seat] - part * by_seat[seat]
    with_wins = with_wins + surplus * wins[seat]
    spread = spread + surplus * surplus
    got[before + seat] = 0
  end
  self.by_card[card] = 0
  spread = math.floor(spread * PARTS + 0.5)
  if spread > 0 then
    sums.add(self.totals.slopes[card], math.floor(with_wins * PARTS + 0.5), spread)
    self.totals.games[card] = self.totals.games[card] + 1
  end
end

---Add the game in hand to the totals, and forget it.
---@param self Shares
---@param wins number[] each seat's part of the win
function shares.end_game(self, wins)
  local all = 0
  for seat = 1, self.seats do
    all = all + self.by_seat[seat]
  end
  for card = 1, all > 0 and #self.by_card or 0 do
    if self.by_card[card] > 0 then
      add_card(self, card, all, wins)
    end
  end
  self.by_seat = sums.zeros(self.seats)
end

return shares
