//! Reading the lines of a study, each turn of which is played.

use super::{Glyph, NodeId, StudyRecord};
use crate::choice::Choice;
use crate::record::battle::BattleRecord;
use crate::record::body::Token;
use crate::record::error::{Fault, RecordError};
use crate::record::limits::{DEEPEST_VARIATION, MOST_STUDY_TURNS};

/// PGN ends a game with one of these, which says nothing that the turns do not.
const RESULTS: [&str; 4] = ["*", "1-0", "0-1", "1/2-1/2"];

/// A variation that is being read.
struct Open {
    line: usize,
    /// The turn that it takes the place of.
    replaced: NodeId,
}

struct Reader<'a> {
    study: &'a mut StudyRecord,
    battle: BattleRecord,
    at: NodeId,
    open: Vec<Open>,
    /// In a variation that has no turn yet, the comments that wait for it.
    early: Option<Vec<Token>>,
    turns: usize,
}

impl StudyRecord {
    pub(in crate::record) fn read(
        &mut self,
        tokens: Vec<(usize, Token)>,
    ) -> Result<(), RecordError> {
        let (battle, at) = (self.start.clone(), NodeId::ROOT);
        let mut reader =
            Reader { study: self, battle, at, open: Vec::new(), early: None, turns: 0 };
        for (line, token) in tokens {
            reader.take(line, token).map_err(|fault| RecordError::Line(line, fault))?;
            if reader.open.len() > DEEPEST_VARIATION {
                return Err(RecordError::DeepStudy);
            } else if reader.turns > MOST_STUDY_TURNS {
                return Err(RecordError::LargeStudy);
            }
        }
        match reader.open.pop() {
            Some(Open { line, .. }) => Err(RecordError::Line(line, Fault::Unclosed('('))),
            None => self.check(),
        }
    }
}

impl Reader<'_> {
    fn take(&mut self, line: usize, token: Token) -> Result<(), Fault> {
        let node = &mut self.study.tree[self.at];
        match (token, &mut self.early) {
            (Token::Word(word), _) => return self.word(line, &word),
            (token @ (Token::Comment(_) | Token::Note(_)), Some(early)) => early.push(token),
            (Token::Comment(text), None) => node.annotation.read(&text),
            (Token::Note(text), None) => node.annotation.say(&text),
            (Token::Open | Token::Close, Some(_)) => return Err(Fault::Variation),
            (Token::Open, None) => {
                self.open.push(Open { line, replaced: self.at });
                self.at = node.parent().ok_or(Fault::Variation)?;
                self.battle.truncate(node.number - 1);
                self.early = Some(Vec::new());
            }
            (Token::Close, None) => {
                self.at = self.open.pop().ok_or(Fault::Unopened(')'))?.replaced;
                let node = &self.study.tree[self.at];
                self.battle.truncate(node.number - 1);
                node.turn().map(|turn| self.battle.play(turn));
            }
        }
        Ok(())
    }

    fn word(&mut self, line: usize, word: &str) -> Result<(), Fault> {
        let bare = word.trim_end_matches(['!', '?']);
        let glyph = match word.strip_prefix('$').and_then(|number| number.parse().ok()) {
            Some(number) => Glyph::numbered(number),
            None if bare.is_empty() || RESULTS.contains(&bare) => Glyph::from_id(word),
            None => {
                self.play(line, bare)?;
                Glyph::from_id(&word[bare.len()..])
            }
        };
        let own = &mut self.study.tree[self.at].annotation.glyph;
        *own = glyph.filter(|_| self.at != NodeId::ROOT).or(*own);
        Ok(())
    }

    fn play(&mut self, line: usize, word: &str) -> Result<(), Fault> {
        let (side, before) =
            (self.battle.game.position().to_play(), self.battle.game.turns().len());
        self.battle.read_word(word)?;
        if let Some(&turn) = self.battle.game.turns().get(before) {
            (self.at, self.turns) = (self.study.tree.push(self.at, side, turn), self.turns + 1);
            for comment in self.early.take().unwrap_or_default() {
                self.take(line, comment)?;
            }
        }
        // A study may go on from where its players stopped.
        let node = &mut self.study.tree[self.at];
        node.parting = self.battle.parting.take().or(node.parting);
        Ok(())
    }
}
