-- flock.vrflow in Lua (5.4 or LuaJIT). usage: flock.lua TICKS
local ticks, dt = tonumber(arg[1]), 1 / 60
local sqrt, min = math.sqrt, math.min
local top_speed, agility = 6, 4
local leader = { position = { x = 0.0, y = 0.0, z = 0.0 } }

local function steer(bird)
  local p, m, o, l = bird.position, bird.motion, bird.offset, leader.position
  local x, y, z = l.x + o.x - p.x, l.y + o.y - p.y, l.z + o.z - p.z
  local length = sqrt(x * x + y * y + z * z)
  local scale, gain = length > 0 and min(top_speed, length) / length or 0, agility * dt
  m.x, m.y, m.z = m.x + (x * scale - m.x) * gain, m.y + (y * scale - m.y) * gain, m.z + (z * scale - m.z) * gain
  p.x, p.y, p.z = p.x + m.x * dt, p.y + m.y * dt, p.z + m.z * dt
end

local birds = {}
for i = 0, 9999 do
  birds[i + 1] = {
    position = { x = i % 13 + 0.0, y = 0.0, z = i % 17 + 0.0 }, motion = { x = 0.0, y = 0.0, z = 0.0 },
    offset = { x = i % 100 / 10, y = i % 7 + 0.0, z = i / 1000 },
  }
end
for tick = 1, ticks do
  local angle, l = math.rad(tick / 60 * 20), leader.position
  l.x, l.y, l.z = 30 * math.cos(angle), 5.0, 30 * math.sin(angle)
  for i = 1, #birds do steer(birds[i]) end
  if tick == 600 then
    local x, y, z = 0, 0, 0
    for _, bird in ipairs(birds) do x, y, z = x + bird.position.x, y + bird.position.y, z + bird.position.z end
    print(string.format("x=%.2f y=%.2f z=%.2f", x, y, z))
  end
end
