//! Angles, in integers only.

use super::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Degrees(pub i32);

impl Degrees {
    /// The sine of a right angle, in the units of [`Self::acute_sine`].
    pub const UNIT_SINE: i32 = SINES[90];

    /// The sine of an angle from 0 to 90 degrees.
    pub fn acute_sine(self) -> i32 {
        SINES[self.0 as usize]
    }

    /// `radius` times the sine, to the nearest whole number.
    pub fn sine(self, radius: i32) -> i32 {
        let angle = self.0.rem_euclid(360);
        let size = SINES[(90 - (angle % 180 - 90).abs()) as usize] * radius;
        (if angle < 180 { size } else { -size } + SINES[90] / 2).div_euclid(SINES[90])
    }

    pub fn cosine(self, radius: i32) -> i32 {
        Self(self.0 + 90).sine(radius)
    }
}

/// A direction's angle is counted clockwise from the right.
impl From<Direction> for Degrees {
    fn from(way: Direction) -> Self {
        Self((way as i32 * 90 + 270) % 360)
    }
}

/// 10,000 times the sine of each whole degree. Floating point may differ between machines.
const SINES: [i32; 91] = [
    0, 175, 349, 523, 698, 872, 1045, 1219, 1392, 1564, 1736, 1908, 2079, 2250, 2419, 2588, 2756,
    2924, 3090, 3256, 3420, 3584, 3746, 3907, 4067, 4226, 4384, 4540, 4695, 4848, 5000, 5150, 5299,
    5446, 5592, 5736, 5878, 6018, 6157, 6293, 6428, 6561, 6691, 6820, 6947, 7071, 7193, 7314, 7431,
    7547, 7660, 7771, 7880, 7986, 8090, 8192, 8290, 8387, 8480, 8572, 8660, 8746, 8829, 8910, 8988,
    9063, 9135, 9205, 9272, 9336, 9397, 9455, 9511, 9563, 9613, 9659, 9703, 9744, 9781, 9816, 9848,
    9877, 9903, 9925, 9945, 9962, 9976, 9986, 9994, 9998, 10000,
];
