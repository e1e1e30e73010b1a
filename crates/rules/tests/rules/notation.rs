use gobang_rules::{Move, Point, Size};

#[test]
fn every_point_reads_back_in_either_case() {
    for point in Size::MAX.points() {
        assert_eq!(point.to_string().parse(), Ok(point));
        assert_eq!(point.to_string().to_uppercase().parse(), Ok(point));
    }
}

#[test]
fn a1_is_bottom_left_and_i_is_a_column() {
    assert_eq!("a1".parse().ok(), Point::new(0, 0));
    assert_eq!("i10".parse().ok(), Point::new(8, 9));
    assert_eq!(Size::default().center().to_string(), "h8");
}

#[test]
fn other_text_is_not_a_move() {
    for text in ["", "h", "8", "h0", "h08", "h21", "u1", "h+8", "h8 ", "88", "天8", "h999"] {
        assert!(text.parse::<Move>().is_err(), "{text:?}");
    }
}
