use super::{LINE_ICONS, PICTURES, picture};

const IN_INK: &str = "clubs spades hearts diamonds menu undo redo up down left right match piles close \
    delete more house share pause bin history stats rules settings practise hint daily ready moves strike no-strike";
const ROYALTY: &str = "jack queen king ace";
const IN_COLOUR: &str = "zonker-1 zonker-2 lot-1 lot-2 lot-parked card-back walky horns home point bankroll \
    easy-go vase clock lamp mascot trophy jamboree closed snafu fly frog gnat housefly stall stamp-lost stamp-begun";

#[test]
fn every_name_has_a_picture_of_its_own() {
    let mut seen = Vec::new();
    for name in [IN_INK, ROYALTY, IN_COLOUR].into_iter().flat_map(str::split_whitespace) {
        let picture = picture(name);
        assert!(!picture.shapes.is_empty() && !seen.contains(&picture), "{name}");
        seen.push(picture);
    }
    assert_eq!(seen.len(), PICTURES.len() + LINE_ICONS.len());
    assert_eq!(picture("unicorn").shapes, []);
}

#[test]
fn only_suits_icons_and_royalty_take_the_surrounding_ink() {
    for (names, inked, coloured) in [(IN_INK, true, false), (ROYALTY, true, true), (IN_COLOUR, false, true)] {
        for name in names.split_whitespace() {
            let shapes = picture(name).shapes;
            assert_eq!(shapes.iter().any(|shape| shape.colour.is_none()), inked, "{name}");
            assert_eq!(shapes.iter().any(|shape| shape.colour.is_some()), coloured, "{name}");
        }
    }
}

#[test]
fn every_path_is_well_formed_and_stays_on_the_grid() {
    let names = PICTURES.iter().map(|picture| picture.0).chain(LINE_ICONS.iter().map(|icon| icon.0));
    for name in names.chain(["medal-trophy", "medal-stall"]) {
        for shape in picture(name).shapes {
            let path = &shape.path;
            assert!(path.starts_with("M ") && shape.stroke >= 0.0, "{name}: {path}");
            // A curve keeps within its control points, so this bounds all that is painted.
            let grid = shape.stroke / 2.0..=100.0 - shape.stroke / 2.0;
            let mut words = path.split(' ');
            while let Some(command) = words.next() {
                let numbers = match command {
                    "Z" => 0,
                    "M" | "L" => 2,
                    "Q" => 4,
                    "C" => 6,
                    _ => panic!("{name}: {command:?} in {path}"),
                };
                for _ in 0..numbers {
                    let number = words.next().and_then(|word| word.parse::<f32>().ok());
                    assert!(
                        number.is_some_and(|number| grid.contains(&number)),
                        "{name}: {number:?} in {path}"
                    );
                }
            }
        }
    }
}
