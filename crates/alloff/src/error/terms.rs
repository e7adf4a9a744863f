//! The values that errors name, with their words in both languages.

use std::{fmt, io};

/// Declares values that each display as some English, and have some Chinese too.
macro_rules! worded {
    ($($(#[$doc:meta])* $name:ident { $($value:ident => $english:literal, $chinese:literal;)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($value,)*
        }

        impl $name {
            pub(super) fn chinese(self) -> &'static str {
                match self {
                    $(Self::$value => $chinese,)*
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    $(Self::$value => $english,)*
                })
            }
        }
    )*};
}

worded! {
    /// What the place of a fault suggests, beyond the fault itself.
    Advice {
        PressForms =>
            "presses are a grid of counts such as 100/011, or pairs such as (1,2) (3,1)",
            "按法可以是次数的网格，如 100/011，也可以是坐标，如 (1,2) (3,1)";
        TitleOrSize =>
            "if this line is a title, it is too like a row to be skipped, so remove it; if it is a size, it does not match the rest",
            "如果这一行是标题，它太像棋盘的一行，不能略过，请删去；如果是尺寸，它与其余各行不符";
        DegreesOrRun =>
            "for degrees, name the states, as in 0,90,180,270; for several cells, separate all the cells of a row, or none",
            "如果是角度，请给状态命名，如 0,90,180,270；如果是几格，同一行的各格要么都分开，要么都连写";
        ListOfCells =>
            "if these are the places of the lit lights, write the whole board instead, as in 010/110/011",
            "如果这些是亮灯的位置，请改为写出整个棋盘，如 010/110/011";
        NameTheLights =>
            "to call the lights by names of your own, give them in the board, as in inner = 0, outer = 2",
            "要用自己起的名称，请在棋盘里写出，如 inner = 0, outer = 2";
        Hexagon =>
            "if this is a hexagon, choose the hex rule",
            "如果这是六边形棋盘，请选用 hex 规则";
        SetStates => "for more, set `states`", "要用更多状态，请设置 `states`";
    }
    Item {
        Light => "light", "灯";
        Button => "button", "按钮";
        State => "state", "状态";
    }
    /// What a board stands for.
    Role {
        Start => "board", "棋盘";
        Goal => "goal", "目标";
        Presses => "press grid", "按法网格";
        Buttons => "mask of buttons", "按钮掩码";
    }
}

/// The rows and columns of a grid. It displays as `5 x 6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// How many cells lie in a column.
    pub rows: usize,
    /// How many cells lie in a row.
    pub columns: usize,
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.rows, self.columns)
    }
}

/// What is said of the size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sizing {
    /// It has these rows and columns.
    Exact(Size),
    /// It is a square, of whatever side.
    Square,
    /// It is a hexagon, with holes around it.
    Hexagon {
        /// The cells on a side.
        side: usize,
    },
}

impl fmt::Display for Sizing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(size) => size.fmt(f),
            Self::Square => f.write_str("a square"),
            Self::Hexagon { side } => write!(f, "a hexagon with {side} cells on a side"),
        }
    }
}

impl Sizing {
    pub(super) fn chinese(self) -> String {
        match self {
            Self::Exact(size) => format!(" {size}"),
            Self::Square => "正方形".to_owned(),
            Self::Hexagon { side } => format!("边长 {side} 的六边形"),
        }
    }
}

/// An [`io::Error`] that can be cloned and compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IoCause {
    pub kind: io::ErrorKind,
    pub text: String,
}

impl From<io::Error> for IoCause {
    fn from(cause: io::Error) -> Self {
        Self {
            kind: cause.kind(),
            text: cause.to_string(),
        }
    }
}

impl IoCause {
    /// A cause that is not listed here keeps the system's own words.
    pub(super) fn chinese(&self) -> &str {
        match self.kind {
            io::ErrorKind::NotFound => "没有这个文件或文件夹，请检查路径",
            io::ErrorKind::PermissionDenied => "没有权限",
            io::ErrorKind::IsADirectory => "这是文件夹，不是文件",
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "磁盘空间不足",
            io::ErrorKind::FileTooLarge => "文件超出了系统允许的大小",
            io::ErrorKind::OutOfMemory => "内存不足",
            _ => &self.text,
        }
    }
}
