-- hunters.vrflow in Lua (5.4 or LuaJIT). usage: hunters.lua TICKS
local ticks, dt, sqrt, score = tonumber(arg[1]), 1 / 60, math.sqrt, 0
local chasing, returning

-- Takes a step, unless the hunter is there already.
local function arrives(hunter, goal)
  local p = hunter.position
  local x, y, z = goal.x - p.x, goal.y - p.y, goal.z - p.z
  local gap = sqrt(x * x + y * y + z * z)
  if gap < 0.5 then return true end
  local step = hunter.speed * dt
  p.x, p.y, p.z = p.x + x / gap * step, p.y + y / gap * step, p.z + z / gap * step
  return false
end

function chasing(hunter)
  if arrives(hunter, hunter.prey.position) then score, hunter.state = score + hunter.speed, returning end
end

function returning(hunter)
  if arrives(hunter, hunter.den) then hunter.state = chasing end
end

local hares, hunters = {}, {}
for i = 0, 99 do hares[i + 1] = { pace = 0.5 + i / 100, position = { x = i % 20 + 0.0, y = 0.0, z = 0.0 } } end
for i = 0, 9999 do
  local x, z = i % 19 + 0.0, 3.0 + i % 11
  hunters[i + 1] = {
    prey = hares[i % 100 + 1], speed = 4 + i % 5, state = chasing,
    den = { x = x, y = 0.0, z = z }, position = { x = x, y = 0.0, z = z },
  }
end
for tick = 1, ticks do
  for i = 1, #hares do local p = hares[i].position; p.x = (p.x + hares[i].pace * dt) % 20 end
  for i = 1, #hunters do local hunter = hunters[i]; hunter.state(hunter) end
  if tick == 600 then
    local z = 0
    for _, hunter in ipairs(hunters) do z = z + hunter.position.z end
    print(string.format("score=%d z=%.2f", score, z))
  end
end
