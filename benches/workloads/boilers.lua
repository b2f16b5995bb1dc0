-- boilers.vrflow in Lua (5.4 or LuaJIT). usage: boilers.lua TICKS
local ticks, outside, max = tonumber(arg[1]), 15, math.max

local function cooling(heat, insulation)
  if heat <= outside then return 0 end
  return (heat - outside) / insulation
end

local function strain(pressure)
  return pressure > 4 and (pressure - 4) * 2 or 0
end

local function regulate(b)
  local heat, pressure = b.heat, b.pressure
  if b.burning then
    if heat < 60 then heat = heat + 2 elseif heat < 90 then heat = heat + 1.5 else b.burning = false end
  elseif heat < 50 or (pressure < 2 and heat < 70) then
    b.burning = true
  end
  heat = heat - cooling(heat, b.insulation)
  if heat > 75 then
    if pressure > 6 then pressure = 3.0 else pressure = pressure + 0.25 end
  else
    pressure = max(1.0, pressure - 0.125)
  end
  b.heat, b.pressure, b.wear = heat, pressure, b.wear + strain(pressure)
end

local boilers = {}
for i = 0, 9999 do
  boilers[i + 1] = { heat = 20.0 + i % 37, pressure = 1.0, insulation = 30.0 + i % 41, burning = true, wear = 0.0 }
end
for tick = 1, ticks do
  outside = 10 + tick % 20
  for i = 1, #boilers do regulate(boilers[i]) end
  if tick == 600 then
    local heat, wear = 0, 0
    for _, b in ipairs(boilers) do heat, wear = heat + b.heat, wear + b.wear end
    print(string.format("heat=%.2f wear=%.2f", heat, wear))
  end
end
