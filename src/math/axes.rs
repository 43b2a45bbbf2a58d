//! Which way something faces, when it may face any way.

use super::{Fixed, Vec3, carry_struct};

/// Three unit vectors at right angles, as the index finger, middle finger and thumb of a right hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    pub forward: Vec3,
    pub left: Vec3,
    pub up: Vec3,
}

carry_struct!(Axes { forward, left, up });

impl Default for Axes {
    fn default() -> Self {
        Self::WORLD
    }
}

impl Axes {
    pub const WORLD: Self = Self {
        forward: Vec3::new(Fixed::ONE, Fixed::ZERO, Fixed::ZERO),
        left: Vec3::new(Fixed::ZERO, Fixed::ONE, Fixed::ZERO),
        up: Vec3::new(Fixed::ZERO, Fixed::ZERO, Fixed::ONE),
    };

    /// Facing along `direction`, and as near to upright as that allows.
    #[inline(never)]
    pub fn facing(direction: &Vec3) -> Self {
        let forward = direction.unit();
        let left = Self::WORLD.up.cross(&forward).unit();
        let up = forward.cross(&left);
        let mut axes = Self { forward, left, up };
        axes.square_up();
        axes
    }

    /// How far `vector` reaches forward, left and up, as `x`, `y` and `z`.
    #[inline(never)]
    pub fn to_local(&self, vector: &Vec3) -> Vec3 {
        Vec3::new(
            vector.dot(self.forward),
            vector.dot(self.left),
            vector.dot(self.up),
        )
    }

    #[inline(never)]
    pub fn to_world(&self, local: &Vec3) -> Vec3 {
        let mut vector = Vec3::ZERO;
        vector.advance(&self.forward, local.x);
        vector.advance(&self.left, local.y);
        vector.advance(&self.up, local.z);
        vector
    }

    /// Rolls right by `spin.x`, pitches up by `spin.y` and yaws left by `spin.z`. Each is in
    /// radians, and at most an eighth.
    #[inline(never)]
    pub fn turn(&mut self, spin: &Vec3) {
        if *spin == Vec3::ZERO {
            return;
        }
        let old_forward = self.forward;
        self.forward.advance(&self.left, spin.z);
        self.forward.advance(&self.up, spin.y);
        self.up.advance(&old_forward, -spin.y);
        self.up.advance(&self.left, -spin.x);
        self.square_up();
    }

    /// Rebuilds the other two from `forward`, so that no error outlives the turn that made it.
    fn square_up(&mut self) {
        trim(&mut self.forward);
        self.left = self.up.cross(&self.forward);
        trim(&mut self.left);
        self.up = self.forward.cross(&self.left);
    }
}

/// Brings a length that is nearly one much nearer, by a step of Newton's method.
#[inline(never)]
fn trim(vector: &mut Vec3) {
    *vector = *vector * (Fixed::ONE + (Fixed::ONE - vector.dot(*vector)) / 2);
}

impl Vec3 {
    #[inline(never)]
    pub fn cross(&self, other: &Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// Adds `amount` times `direction`.
    #[inline(never)]
    pub fn advance(&mut self, direction: &Self, amount: Fixed) {
        self.x += direction.x * amount;
        self.y += direction.y * amount;
        self.z += direction.z * amount;
    }

    /// The way from here to `other`.
    #[inline(never)]
    pub fn to(&self, other: &Self) -> Self {
        *other - *self
    }

    /// The same direction with a length of one. Next to no length at all gives the `x` axis.
    #[inline(never)]
    pub fn unit(&self) -> Self {
        let length = self.length();
        if length < Fixed::from_bits(256) {
            return Axes::WORLD.forward;
        }
        Self::new(self.x / length, self.y / length, self.z / length)
    }

    /// Whether `other` is nearer than `reach` whole units, which is at most 1,600. It needs no root.
    #[inline(never)]
    pub fn is_within(&self, other: &Self, reach: i32) -> bool {
        let sixteenths = |a: Fixed, b: Fixed| (a - b).to_bits().abs() >> 12;
        let reach = reach << 4;
        let x = sixteenths(self.x, other.x);
        if x >= reach {
            return false;
        }
        let (y, z) = (sixteenths(self.y, other.y), sixteenths(self.z, other.z));
        y < reach && z < reach && x * x + y * y + z * z < reach * reach
    }

    /// From whole units, for tables.
    pub const fn from_ints(x: i32, y: i32, z: i32) -> Self {
        Self::new(Fixed::from_int(x), Fixed::from_int(y), Fixed::from_int(z))
    }
}

impl super::Random {
    /// A point in a cube that reaches `size` each way.
    #[inline(never)]
    pub fn scatter(&mut self, size: Fixed) -> Vec3 {
        Vec3::new(self.spread(size), self.spread(size), self.spread(size))
    }
}
