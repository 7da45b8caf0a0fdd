//! The suits, each one path, so that a translucent ink shows no overlaps.

pub(super) const CLUB: &str = "M 50,3 C 68,3 78,22 68,38 C 85,35 97,46 97,60 C 97,82 68,90 55,69 \
    Q 56,88 68,97 L 32,97 Q 44,88 45,69 C 32,90 3,82 3,60 C 3,46 15,35 32,38 C 22,22 32,3 50,3 Z";
pub(super) const SPADE: &str = "M 50,2 C 62,22 93,37 93,60 C 93,81 67,87 55,70 Q 56,88 68,97 \
    L 32,97 Q 44,88 45,70 C 33,87 7,81 7,60 C 7,37 38,22 50,2 Z";
pub(super) const HEART: &str =
    "M 50,96 C 38,76 4,58 4,31 C 4,3 40,0 50,25 C 60,0 96,3 96,31 C 96,58 62,76 50,96 Z";
pub(super) const DIAMOND: &str = "M 50,2 Q 68,29 90,50 Q 68,71 50,98 Q 32,71 10,50 Q 32,29 50,2 Z";
