//! How snakes look and sound, and the parts of the screen that their games share.

mod board;
mod body;
mod lawn;
pub mod outfits;
pub mod pick_ups;
mod plot;
mod props;
pub mod skins;
mod solo;
pub mod twists;
mod vignettes;

pub use board::BoardView;
pub use body::{Face, Pose, draw_daze};
pub use lawn::{draw_lawn, draw_portal, food_sprite, wall_sprite};
pub use plot::{Plot, centre_of};
pub use solo::{SoloScreen, SoloView, food_values};
