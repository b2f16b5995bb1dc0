// How light from the sky, the sun and lamps leaves a surface. Light of strength 1 shows a matt surface in its own colour.

struct Surface {
    // Relative to the origin of the view.
    position: vec3f,
    // Where the pixel's middle meets the triangle's plane, and the normal before a normal map bends it. Looked up with
    // anything else, the shadow would speckle the surface that casts it.
    on_plane: vec3f,
    unbent: vec3f,
    normal: vec3f,
    to_eye: vec3f,
    // The cosine between those two.
    facing: f32,
    matt: vec3f,
    // The colour of reflections, seen straight on.
    mirror: vec3f,
    rough: f32,
    // How much of the sky's light reaches it.
    open: f32,
}

struct Lit {
    scattered: vec3f,
    reflected: vec3f,
    // What it would show if it were a perfect mirror.
    surroundings: vec3f,
}

// Software drivers run both ways of every branch, and a loop that tests at its top once too often. So the shadow is
// looked up once, outside the loop, and the loop tests at its end. With no lights, the first is black.
fn lit(surface: Surface, pixel: vec2f) -> Lit {
    var sum = sky_lit(surface);
    var unshaded = sunshine(surface.on_plane, surface.unbent, pixel);
    var index = 0u;
    loop {
        let light = frame.lights[index];
        var toward = -light.direction;
        var strength = unshaded;
        if light.range > 0.0 {
            let offset = light.position - surface.position;
            let squared = max(dot(offset, offset), 1e-12);
            toward = offset * inverseSqrt(squared);
            // Falls off with the share of the range, so that a lamp suits a scene of any size, and ends at the range.
            let gone = squared / (light.range * light.range);
            let left = saturate(1.0 - gone);
            let in_cone = smoothstep(light.outer, light.inner, -dot(toward, light.direction));
            strength = left * left / (1.0 + 12.0 * gone) * in_cone;
        }
        let slant = saturate(dot(surface.normal, toward));
        let arriving = light.color * (strength * slant);
        sum.scattered += arriving * surface.matt;
        sum.reflected += arriving * highlight(surface, toward, slant);
        continuing {
            unshaded = 1.0;
            index++;
            break if index >= frame.light_count;
        }
    }
    return sum;
}

// GGX facets, with Smith's shadowing in its linear form and Schlick's Fresnel term.
fn highlight(surface: Surface, toward: vec3f, slant: f32) -> vec3f {
    let halfway = normalize(toward + surface.to_eye + surface.normal * 1e-4);
    let aligned = saturate(dot(surface.normal, halfway));
    let width = surface.rough * surface.rough;
    let peak = width / (1.0 + aligned * aligned * (width * width - 1.0));
    let unhidden = 0.5 / mix(2.0 * slant * surface.facing, slant + surface.facing, width);
    let fresnel = mix(surface.mirror, vec3f(1.0), fifth_power(1.0 - saturate(dot(toward, halfway))));
    return fresnel * (peak * peak * unhidden);
}

fn sky_lit(surface: Surface) -> Lit {
    let polish = 1.0 - surface.rough;
    let fresnel = mix(surface.mirror, max(surface.mirror, vec3f(polish * polish)), fifth_power(1.0 - surface.facing));
    // A little more from one side, so that the walls of a box differ even in the shade.
    let around = 0.72 + dot(surface.normal, vec3f(0.05, 0.28, 0.11));
    // The rougher it is, the more it is lit as a matt surface is.
    let sharply = surroundings(reflect(-surface.to_eye, surface.normal), surface.rough);
    let mirrored = mix(sharply, vec3f(around * around * 1.7), surface.rough * surface.rough);
    // On a rough surface that isn't metal, all of it would only grey the colour.
    let kept = mix(polish, 1.0, saturate(greatest(surface.mirror) * 4.0));
    // In its darker parts a metal mirrors itself, which deepens its hue: gold turns to amber rather than to olive.
    let deepened = mix(fresnel / max(greatest(fresnel), 1e-3), vec3f(1.0), saturate(mirrored.g * 0.45));
    let light = frame.sky_light * surface.open;
    return Lit(light * around * surface.matt, light * mirrored * fresnel * deepened * kept, light * mirrored);
}

// What a mirror shows, in multiples of the sky's light: a warm floor, a cool sky that is brightest at the horizon, two
// broad lamps, and light and dark walls all round, which streak an upright pipe. It has more contrast than the sky that
// is drawn, since without that metal looks like plastic.
fn surroundings(way: vec3f, rough: f32) -> vec3f {
    let blur = 0.03 + rough * rough * 2.0;
    let sharp = 1.0 / (1.0 + blur * blur * 6.0);
    let floor = vec3f(1.1, 1.0, 0.9) * (0.85 - 0.6 * min(way.y, 0.0));
    let sky = vec3f(1.1, 1.2, 1.35) + 1.3 * sharp * fifth_power(1.0 - abs(way.y));
    // Waves round the horizon, two and five to a turn, as powers of a complex number.
    let once = vec2f(way.x * 0.8 + way.z * 0.6, way.z * 0.8 - way.x * 0.6);
    let twice = vec2f(once.x * once.x - once.y * once.y, 2.0 * once.x * once.y);
    let five_times = dot(once, vec2f(twice.x * twice.x - twice.y * twice.y, -2.0 * twice.x * twice.y));
    let walls = 1.0 + sharp * (0.4 * twice.x + 0.5 * sharp * five_times);
    let nearest = max(dot(way, vec3f(0.70, 0.52, 0.49)), dot(way, vec3f(-0.62, 0.62, -0.48)));
    let lamps = smoothstep(0.72 - blur, 1.0, nearest) * 1.6 / (1.0 + blur * 3.0);
    return mix(floor, sky, smoothstep(-blur, blur, way.y)) * walls + lamps;
}

fn fifth_power(x: f32) -> f32 {
    return x * x * x * x * x;
}
