//! Line icons. They are inline, because a page on disk may not use an image file as a CSS mask.

use crate::platform::node::{Node, svg};

#[derive(Clone, Copy, Debug)]
pub enum Icon {
    Back,
    Boards,
    Calendar,
    Close,
    Down,
    Edit,
    First,
    Forward,
    Help,
    Hint,
    Last,
    New,
    Pause,
    Person,
    Play,
    Redo,
    Remove,
    Settings,
    Share,
    Stop,
    Tick,
    Undo,
    Warning,
}

impl Icon {
    pub fn draw(self) -> Node {
        let path = match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Boards => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
            Self::Calendar => "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
            Self::Down => "M12 5v14M6 13l6 6 6-6",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Edit => "M4 20l1-4L16.5 4.5a2.1 2.1 0 0 1 3 3L8 19zM14 7l3 3",
            Self::First => "M18 5l-7 7 7 7M6 5v14",
            Self::Forward => "M9 5l7 7-7 7",
            Self::Help => {
                "M12 2.5a9.5 9.5 0 1 0 .01 0M9.2 9.5a2.8 2.8 0 1 1 4.2 2.4c-.9.5-1.4 1-1.4 1.9M12 17v.01"
            }
            Self::Hint => "M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",
            Self::Last => "M6 5l7 7-7 7M18 5v14",
            Self::New => "M12 5v14M5 12h14",
            Self::Pause => "M8 5v14M16 5v14",
            Self::Person => "M12 3.5a4 4 0 1 0 .01 0M4.5 20.5c.5-4 3.5-6 7.5-6s7 2 7.5 6",
            Self::Play => "M7 4.5v15l12-7.5z",
            Self::Redo => "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
            Self::Remove => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
            Self::Settings => "M3 7h9M18 7h3M3 17h3M12 17h9M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Tick => "M5 13l5 5 9-11",
            Self::Warning => "M12 5v9M12 19v.01",
            Self::Stop => "M6 21V4h12l-3 4.5 3 4.5H6",
            Self::Undo => "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
        };
        svg("svg.icon")
            .attr("viewBox", "0 0 24 24")
            .attr("aria-hidden", "true")
            .with(svg("path").attr("d", path))
    }
}
