//! The original tracks, painted with the editor's own brushes.

use anyhow::{Context, Result, anyhow, ensure};
use fronts::far::{Arena, paragraphs_for};
use fronts::games::racer::library::{self, ORIGINALS, TrackKey};
use fronts::games::racer::sim::{
    COLUMNS, Course, Fixture, FixtureKind, Ground, Packing, Place, ROWS, SPACING, Spot, Track, Way,
};
use glam::{Vec2, vec2, vec3};
use serde::Deserialize;

use super::line::{self, Point};
use crate::DataFile;
use crate::sources::Sources;
use crate::turbulence::Turbulence;

/// X, Y and width, in spots.
type Disc = [i32; 3];
/// X, Y and a fixture's variant.
type Site = [i32; 3];
/// How many spots of water follow a ramp.
const GAP: i32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    name: String,
    place: String,
    width: i32,
    /// How much is cut off each square corner, or with `arcs` the radius of every corner.
    rounding: f32,
    #[serde(default)]
    arcs: bool,
    /// The start, and then each corner.
    route: Vec<Vec2>,
    /// The legs that have rails, counting from 0, and the room between those and the road.
    railed: Vec<usize>,
    verge: f32,
    /// From 0, no trees, to 1.
    woods: f32,
    /// How many are put up near the road.
    buildings: usize,
    #[serde(default)]
    water: Vec<Disc>,
    #[serde(default)]
    sand: Vec<Disc>,
    #[serde(default)]
    surfaces: Vec<Disc>,
    #[serde(default)]
    turbo: Vec<Disc>,
    #[serde(default)]
    oil: Vec<Disc>,
    #[serde(default)]
    puddles: Vec<Disc>,
    /// X, Y and the way of travel in eighths of a turn from north. A jump has water after its ramp.
    #[serde(default)]
    ramps: Vec<Site>,
    #[serde(default)]
    jumps: Vec<Site>,
    #[serde(default)]
    hazards: Vec<Site>,
    #[serde(default)]
    bridges: Vec<Site>,
}

/// For each spot, how far it is outside the road's edge, and the nearest point of the line.
struct Distances(Vec<(f32, Point)>);

impl Distances {
    fn at(&self, spot: Spot) -> (f32, Point) {
        spot.index()
            .map_or((f32::MAX, self.0[0].1), |index| self.0[usize::from(index)])
    }
}

pub fn build(sources: &Sources) -> Result<Vec<DataFile>> {
    let build_one = |slot| {
        let name = format!("racer/tracks/{:02}.toml", slot + 1);
        sources.toml(&name, |plan: Plan| plan.build(slot))
    };
    (0..ORIGINALS).map(build_one).collect()
}

impl Plan {
    fn build(&self, slot: usize) -> Result<DataFile> {
        let room = Track::PARAGRAPHS + Course::PARAGRAPHS + paragraphs_for(Packing::MOST_BYTES);
        let mut arena = Arena::on_host(room);
        let (mut track, mut course) = (Track::new(&mut arena), Course::new(&mut arena));
        ensure!(self.name.len() <= track.name.len(), "the name is too long");
        ensure!(self.route.len() > 3, "the route needs three corners");
        track.name[..self.name.len()].copy_from_slice(self.name.as_bytes());
        let place = Place::ALL
            .into_iter()
            .find(|place| place.name() == self.place);
        track.place =
            place.with_context(|| format!("the places are {}", Place::NAMES.join(", ")))?;
        self.paint(&mut track, slot as u32)?;
        course
            .survey(&track)
            .map_err(|flaw| anyhow!("{flaw:?}: {}", flaw.words()))?;
        let bridges = course.crossings().iter().filter(|it| it.deck().is_some());
        ensure!(
            bridges.count() == self.bridges.len(),
            "a bridge is not on a crossing"
        );

        let mut block = arena.take(Packing::MOST_BYTES);
        let length = track.pack(&mut block, 0);
        let mut bytes = library::KIND.header(&block, length).to_vec();
        bytes.extend((0..length).map(|at| block.get(at)));
        Ok(DataFile {
            path: TrackKey::original(slot).path(),
            bytes,
        })
    }

    fn paint(&self, track: &mut Track, seed: u32) -> Result<()> {
        track.start = spot_at(self.route[0]);
        let next = spot_at(self.route[0].move_towards(self.route[1], 1.0).round());
        let way = Way::all().find(|&way| track.start.step(way) == next && !way.is_diagonal());
        track.direction = way.context("the first leg is not along the grid")?;
        for (discs, ground) in [(&self.sand, Ground::Sand), (&self.water, Ground::Water)] {
            for &[x, y, width] in discs {
                track.paint(Spot::new(x, y), width, ground);
            }
        }
        let distances = self.lay_road(track);
        self.plant_and_fence(track, &distances, seed);
        for (discs, ground) in [
            (&self.surfaces, Ground::Surface),
            (&self.turbo, Ground::Turbo),
            (&self.oil, Ground::Oil),
            (&self.puddles, Ground::Puddle),
        ] {
            for &[x, y, width] in discs {
                let spot = Spot::new(x, y);
                track.paint(spot, width, ground);
                let is_there = track.ground(spot) == ground;
                ensure!(is_there, "{ground:?} at {x}, {y} is not well on the road");
            }
        }
        for (sites, gap) in [(&self.ramps, 0), (&self.jumps, GAP)] {
            sites
                .iter()
                .for_each(|&site| self.build_ramp(track, site, gap));
        }
        for (sites, kind) in [
            (&self.hazards, FixtureKind::Hazard),
            (&self.bridges, FixtureKind::Bridge),
        ] {
            for &[x, y, variant] in sites {
                let (spot, variant) = (Spot::new(x, y), variant as u8);
                let added = track.add_fixture(Fixture {
                    kind,
                    spot,
                    variant,
                });
                added.map_err(|refusal| anyhow!("{kind:?} at {x}, {y}: {refusal:?}"))?;
            }
        }
        self.build_scenery(track, &distances, seed);
        Ok(())
    }

    fn lay_road(&self, track: &mut Track) -> Distances {
        let line = match self.arcs {
            true => line::with_arcs(&self.route, self.rounding),
            false => line::with_cut_corners(&self.route, self.rounding),
        };
        let length = if self.arcs { Vec2::length } else { octagonal };
        let (middle, mut all) = (
            Vec2::splat(if self.width % 2 == 0 { 0.5 } else { 0.0 }),
            Vec::new(),
        );
        Spot::each(&mut |spot| {
            let place = vec2(spot.x as f32, spot.y as f32) - middle;
            let distances = (line.iter()).map(|point| {
                (
                    length(point.place - place) - self.width as f32 / 2.0,
                    *point,
                )
            });
            all.extend(distances.min_by(|a, b| a.0.total_cmp(&b.0)));
        });
        let distances = Distances(all);
        if self.arcs {
            Spot::each(&mut |spot| match distances.at(spot) {
                (..=0.0, _) => track.paint(spot, 1, Ground::Road),
                (..=1.2, point) if point.is_on_bend => track.paint(spot, 1, Ground::Kerb),
                _ => {}
            });
        } else {
            line.iter()
                .for_each(|point| track.lay_road(spot_at(point.place), self.width));
        }
        distances
    }

    fn plant_and_fence(&self, track: &mut Track, distances: &Distances, seed: u32) {
        let past_verge = |spot: Spot| distances.at(spot).0 - self.verge;
        let (copses, mut random) = (Turbulence::new(seed), fastrand::Rng::with_seed(seed.into()));
        Spot::each(&mut |spot| {
            let (beyond, is_railed) = (
                past_verge(spot),
                self.railed.contains(&distances.at(spot).1.leg),
            );
            let mut sides = Way::all().filter(|way| !way.is_diagonal());
            let is_fence = beyond > 0.0 && sides.any(|way| past_verge(spot.step(way)) <= 0.0);
            let to_edge = spot
                .x
                .min(spot.y)
                .min(COLUMNS - 1 - spot.x)
                .min(ROWS - 1 - spot.y);
            let thickness = copses.at(vec3(spot.x as f32, spot.y as f32, 0.0) * 0.13, 2);
            let is_wood = to_edge == 0 || thickness > 0.6 - self.woods || random.f32() < 0.025;
            if self.is_in_hazard_way(track, spot, 1) {
                // Nothing may stand there.
            } else if is_fence && is_railed {
                track.paint(spot, 1, Ground::Rail);
            } else if beyond > 0.0 && is_railed && track.ground(spot) >= Ground::Kerb {
                // The brush has strayed behind the rail.
                track.set(spot, Ground::Grass);
            } else if beyond > 1.0 && is_wood && track.ground(spot) == Ground::Grass {
                track.paint(spot, 1, Ground::Tree);
            }
        });
    }

    fn is_in_hazard_way(&self, track: &Track, spot: Spot, margin: i32) -> bool {
        let reach = track.place.hazard().reach / SPACING;
        self.hazards.iter().any(|&[x, y, variant]| {
            let apart = [(spot.x - x).abs(), (spot.y - y).abs()];
            apart[variant as usize % 2] <= reach + margin
                && apart[1 - variant as usize % 2] <= margin
        })
    }

    /// The ramp crosses the whole road, and the water reaches the banks on both sides.
    fn build_ramp(&self, track: &mut Track, [x, y, eighths]: Site, gap: i32) {
        let (way, reach) = (Way::new(eighths as u8), self.width / 2 + 4);
        for (step, aside) in
            (0..=gap).flat_map(|step| (-reach..=reach).map(move |aside| (step, aside)))
        {
            let spot = Spot::new(x, y).steps(way, step).steps(way.turned(2), aside);
            match (step, track.ground(spot)) {
                (0, ground) if ground.is_paved() => track.set(spot, Ground::Ramp),
                (0, _) | (_, Ground::Rail) => {}
                (_, ground) if ground.is_paved() => track.set(spot, Ground::Gap),
                _ => track.set(spot, Ground::Water),
            }
        }
    }

    /// Stands on both sides of the start, and then buildings, with the nearest sites first.
    fn build_scenery(&self, track: &mut Track, distances: &Distances, seed: u32) {
        let put_up = |track: &mut Track, kind, spot: Spot, variant| {
            // A stand has to be in sight from the road, so it may be on the verge.
            let room = if kind == FixtureKind::Stand {
                0.4
            } else {
                self.verge
            };
            let mut is_dry = spot.x > 0 && spot.y > 0 && spot.x < COLUMNS - 1 && spot.y < ROWS - 1;
            spot.each_within(1, &mut |under| {
                is_dry &= matches!(track.ground(under), Ground::Grass | Ground::Tree)
                    && distances.at(under).0 > room;
            });
            is_dry
                && !self.is_in_hazard_way(track, spot, 2)
                && track
                    .add_fixture(Fixture {
                        kind,
                        spot,
                        variant,
                    })
                    .is_ok()
        };
        for side in [2, 6].map(|eighths| track.direction.turned(eighths)) {
            for along in [-6, -3, 0, 3] {
                let first = self.width / 2 + 2;
                let (abreast, facing) = (
                    track.start.steps(track.direction, along),
                    side.turned(4).eighths() / 2,
                );
                (first..first + 6).any(|steps| {
                    put_up(
                        track,
                        FixtureKind::Stand,
                        abreast.steps(side, steps),
                        facing,
                    )
                });
            }
        }
        let (mut random, mut sites) = (fastrand::Rng::with_seed(seed.into()), Vec::new());
        // A town is built up in rows, and a few houses are scattered.
        let scatter = 60.0 / self.buildings as f32;
        Spot::each(&mut |spot| {
            sites.push((
                distances.at(spot).0.round() + (scatter - 0.7).max(0.0) * random.f32(),
                spot,
            ))
        });
        sites.sort_by(|a, b| a.0.total_cmp(&b.0));
        let built = |(_, spot): &(f32, Spot)| {
            put_up(
                track,
                FixtureKind::Building,
                *spot,
                random.u8(..Fixture::VARIANTS),
            )
        };
        sites
            .into_iter()
            .filter(built)
            .take(self.buildings)
            .for_each(drop);
    }
}

fn spot_at(point: Vec2) -> Spot {
    Spot::new(point.x as i32, point.y as i32)
}

/// A length whose circles are octagons, so that rails run as straight as the road.
fn octagonal(offset: Vec2) -> f32 {
    let offset = offset.abs();
    offset.max_element().max(offset.element_sum() * 0.72)
}
