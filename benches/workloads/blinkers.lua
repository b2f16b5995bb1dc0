-- blinkers.vrflow in Lua (5.4 or LuaJIT). usage: blinkers.lua TICKS
local ticks, dt, slack = tonumber(arg[1]), 1 / 60, 1e-6
local charging, lit

function charging(b)
  local p = b.position
  b.charge, p.y = b.charge + 1, p.y + dt
  if b.charge >= b.period then b.flashes, b.charge, b.elapsed, b.state = b.flashes + 1, 0, 0, lit end
end

function lit(b)
  local p = b.position
  p.x, b.elapsed = p.x + dt, b.elapsed + dt
  if b.elapsed >= 0.05 - slack then b.state = charging end
end

local blinkers = {}
for i = 0, 9999 do
  blinkers[i + 1] = {
    position = { x = 0.0, y = 0.0, z = 0.0 }, period = 2 + i % 4, charge = i % 3, flashes = 0, elapsed = 0.0,
    state = charging,
  }
end
for tick = 1, ticks do
  for i = 1, #blinkers do local b = blinkers[i]; b.state(b) end
  if tick == 600 then
    local flashes, x, y = 0, 0, 0
    for _, b in ipairs(blinkers) do flashes, x, y = flashes + b.flashes, x + b.position.x, y + b.position.y end
    print(string.format("flashes=%d x=%.2f y=%.2f", flashes, x, y))
  end
end
