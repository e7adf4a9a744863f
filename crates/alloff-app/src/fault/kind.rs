//! The broad kind of each fault, in the library's terms, for a program to act on.

use super::{CallFault, Cause, Expected, PresetFault, ShotFault, Usage};
use alloff::ErrorKind::{self, *};

impl Cause {
    pub fn kind(&self) -> ErrorKind {
        use Cause::*;
        match self {
            Library(error) => error.kind(),
            NotAGoal(cause) | NotAMask(cause) => cause.kind(),
            Call(fault) => fault.kind(),
            Shot(fault) => fault.kind(),
            Preset(fault) => fault.kind(),
            Interrupted | LateWhilePreparing | ParUnproven { .. } => Stopped,
            CannotRead(_) => Read,
            CannotWrite { .. } | CannotPrint(_) | ClosedPipe | ReadOnly { .. } | OutputIsInput { .. } => Write,
            OutOfMemory
            | TextTooLong
            | PictureTooLarge
            | JsonTooDeep { .. }
            | TooManyBoards { .. }
            | SheetTooLarge { .. }
            | SheetTooLong { .. } => Limit,
            NotInRange { .. } | NotAtLeast { .. } | NotSeconds => OutOfRange,
            FewBoardsLikeThat { .. } => Unmet,
            CountAsRingState { .. }
            | PilesNeedBound { .. }
            | OnlyAnswerField { .. }
            | SeveralFields { .. }
            | SeveralLevels
            | SquareOrSquares { .. } => Ambiguous,
            Usage(self::Usage::Conflict { .. })
            | PbmOutput
            | PbmHoles
            | RulesBesidePack
            | OrderOutput { .. }
            | MaskOfWiring
            | RingCount { .. }
            | GridOptionOnWiring
            | StatesOfWiring { .. }
            | SizeOfWiring
            | HexagonWithOtherRule
            | MovesOutput
            | TransposeWithoutMatrix
            | MatrixBesideWiring
            | EmptyLastColumn
            | MatrixOtherWay { .. }
            | AllInMoves
            | HintBothWays
            | BoardBesideBoard
            | OtherShape { .. }
            | ListLength { .. }
            | LightCount { .. }
            | FewRows { .. } => Mismatch,
            Usage(_)
            | Page(_)
            | Other(_)
            | StdinTwice
            | NotText
            | BoardAsFileName { .. }
            | OutputFormat { .. }
            | SizeWithStar
            | NotALanguage { .. }
            | SeveralRingStates { .. }
            | TakesWithCommas { .. }
            | NoPuzzle
            | NotAHexagon { .. }
            | MatrixWithoutBoard
            | Workbook
            | PngDamaged
            | PngPalette { .. }
            | GoalIsWiring
            | ValueAsFileName { .. }
            | SquareWithoutBoard
            | LightTwice { .. }
            | NotALightAndState { .. }
            | Json { .. }
            | NoBoardInJson
            | NoSuchField { .. }
            | LevelWithoutBoard { .. }
            | NotLevels
            | NoLevels
            | NotARange
            | PackFormat { .. }
            | DamagedPack { .. }
            | NewerPack { .. }
            | NotAPar { .. }
            | NoSuchPar { .. } => Syntax,
        }
    }
}

impl CallFault {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::NotACell { .. }
            | Self::PairOffBoard { .. }
            | Self::WrongType {
                expected: Expected::Natural | Expected::Cell,
                ..
            } => OutOfRange,
            Self::Ragged { .. } => Mismatch,
            Self::Inexact | Self::SetWithoutSize => Ambiguous,
            Self::TooManyDigits | Self::TooMuch { .. } | Self::TooManyCells { .. } => Limit,
            Self::NoSuchCommand { .. } | Self::UnknownOption { .. } | Self::WrongType { .. } => Syntax,
        }
    }
}

impl PresetFault {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Size(_) | Self::Lights { .. } => Mismatch,
            Self::Unknown { .. }
            | Self::Toml { .. }
            | Self::UnknownKey { .. }
            | Self::WiringFile
            | Self::Misshapen { .. }
            | Self::Lacks { .. } => Syntax,
        }
    }
}

impl ShotFault {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::TooLarge { .. } | Self::Side => Limit,
            Self::NoGrid => Unmet,
            Self::ColoursNeeded { .. } | Self::SymbolsNeeded { .. } => Ambiguous,
            Self::CornerOutside { .. } | Self::NoSuchCell { .. } => OutOfRange,
            Self::FewStates { .. } | Self::CellLikeAnother { .. } | Self::Hexagons => Mismatch,
            Self::Damaged
            | Self::CutOff
            | Self::OtherFormat
            | Self::NoDecoder
            | Self::NoPictures
            | Self::NotAPicture
            | Self::CornersForm
            | Self::CornersNeedSize
            | Self::CornersOrder
            | Self::UnknownColour { .. }
            | Self::ColourList { .. } => Syntax,
        }
    }
}
