//! How records lie in a file.
//!
//! After the first line come blocks, each with records of one kind in `postcard`'s encoding:
//!
//! | bytes | |
//! |---|---|
//! | 1 | the length of the kind's name |
//! | 4 | the length of the records, little-endian |
//! | | the kind's name, then the records |
//!
//! A block with no name and no records ends them, and a checksum of all blocks follows. Only one
//! block is in memory at a time. As kinds have names, they can be read in any order, and a kind
//! that an older build did not write is simply empty.

use super::damage::{damaged, ensure};
use super::record::Record;
use crate::limits::SNAPSHOT_BLOCK_BYTES;
use siphasher::sip::SipHasher13;
use std::hash::Hasher;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;

const FIRST_LINE: &[u8] = b"parlor snapshot 2\n";

/// Writes a snapshot. The first error is kept for `finish`, so the code that saves handles none.
pub struct Writer<'a> {
    file: &'a mut dyn Write,
    kind: &'static str,
    records: Vec<u8>,
    checksum: SipHasher13,
    result: io::Result<()>,
}

impl<'a> Writer<'a> {
    pub fn new(file: &'a mut dyn Write) -> Writer<'a> {
        let result = file.write_all(FIRST_LINE);
        Writer { file, kind: "", records: Vec::new(), checksum: SipHasher13::new(), result }
    }

    pub fn add<R: Record>(&mut self, record: R) {
        self.encode(&record);
    }

    /// Adds live values that are records themselves.
    pub fn add_borrowed<'r, R: Record + 'r>(&mut self, records: impl IntoIterator<Item = &'r R>) {
        records.into_iter().for_each(|record| self.encode(record));
    }

    fn encode<R: Record>(&mut self, record: &R) {
        if self.kind != R::KIND || self.records.len() >= SNAPSHOT_BLOCK_BYTES {
            self.begin_block(R::KIND);
        }
        match postcard::to_extend(record, std::mem::take(&mut self.records)) {
            Ok(records) => self.records = records,
            Err(error) => self.result = Err(io::Error::other(error)),
        }
    }

    pub fn add_all<R: Record>(&mut self, records: impl IntoIterator<Item = R>) {
        records.into_iter().for_each(|record| self.add(record));
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.begin_block("");
        self.write_block();
        self.result?;
        self.file.write_all(&self.checksum.finish().to_le_bytes())
    }

    fn begin_block(&mut self, kind: &'static str) {
        if !self.records.is_empty() {
            self.write_block();
        }
        self.kind = kind;
    }

    fn write_block(&mut self) {
        let length = (self.records.len() as u32).to_le_bytes();
        let head = [&[self.kind.len() as u8], &length[..], self.kind.as_bytes()].concat();
        for bytes in [&head, &self.records] {
            self.checksum.write(bytes);
            if self.result.is_ok() {
                self.result = self.file.write_all(bytes);
            }
        }
        self.records.clear();
    }
}

trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

pub struct Reader {
    file: Box<dyn Source>,
    blocks: Vec<Block>,
}

struct Block {
    kind: String,
    place: Range<u64>,
    is_read: bool,
}

impl Reader {
    /// Goes through the whole file once, so that no record of a damaged one is ever used.
    pub fn new(mut file: impl Read + Seek + 'static) -> io::Result<Reader> {
        file.rewind()?;
        let mut bytes = Vec::new();
        read_exactly(&mut file, FIRST_LINE.len() as u64, &mut bytes)?;
        if bytes != FIRST_LINE {
            let unknown = "the snapshot is of a version that this binary does not know";
            return Err(io::Error::new(ErrorKind::InvalidData, unknown));
        }
        let blocks = find_blocks(&mut file)?;
        Ok(Reader { file: Box::new(file), blocks })
    }

    /// The records of one kind, in the order in which they were added.
    pub fn all<R: Record>(&mut self) -> impl Iterator<Item = io::Result<R>> {
        #[cfg(test)]
        super::tests::lock::note_kind::<R>();
        let (mut bytes, mut used, mut next_block) = (Vec::new(), 0, 0);
        std::iter::from_fn(move || {
            while used == bytes.len() {
                used = 0;
                if let Err(error) = self.load(R::KIND, &mut next_block, &mut bytes)? {
                    return Some(Err(error));
                }
            }
            let record = postcard::take_from_bytes(&bytes[used..]);
            used = bytes.len() - record.as_ref().map_or(0, |(_, rest)| rest.len());
            Some(record.map(|(record, _)| record).map_err(|_| unreadable(R::KIND)))
        })
    }

    /// Collects the records of one kind.
    pub fn collect<R: Record, C: FromIterator<R>>(&mut self) -> io::Result<C> {
        self.all().collect()
    }

    /// Reads a kind of which a snapshot has one record or none.
    pub fn optional<R: Record>(&mut self) -> io::Result<Option<R>> {
        self.all().next().transpose()
    }

    /// Hands each record of one kind to `restore`.
    pub fn each<R: Record>(
        &mut self,
        mut restore: impl FnMut(R) -> io::Result<()>,
    ) -> io::Result<()> {
        self.all().try_for_each(|record| restore(record?))
    }

    /// Reads a kind of which every snapshot has exactly one record.
    pub fn one<R: Record>(&mut self) -> io::Result<R> {
        let mut records = self.all();
        match (records.next(), records.next()) {
            (Some(record), None) => record,
            _ => Err(damaged(&format!("it must have one record of the kind {}", R::KIND))),
        }
    }

    /// Refuses a snapshot with records that nobody has asked for: a later build wrote it, and to
    /// take over would lose them.
    pub fn finish(self) -> io::Result<()> {
        match self.blocks.iter().find(|block| !block.is_read) {
            Some(Block { kind, .. }) => Err(io::Error::new(
                ErrorKind::InvalidData,
                format!("the snapshot has records that this binary does not know: {kind}"),
            )),
            None => Ok(()),
        }
    }

    /// Reads the first block of `kind` from `next` on, if there is one.
    fn load(&mut self, kind: &str, next: &mut usize, out: &mut Vec<u8>) -> Option<io::Result<()>> {
        out.clear();
        *next += self.blocks[*next..].iter().position(|block| block.kind == kind)? + 1;
        let Block { place, is_read, .. } = &mut self.blocks[*next - 1];
        *is_read = true;
        let found = self.file.seek(SeekFrom::Start(place.start));
        Some(found.and_then(|_| read_exactly(&mut self.file, place.end - place.start, out)))
    }
}

fn find_blocks(file: &mut dyn Source) -> io::Result<Vec<Block>> {
    let (mut blocks, mut bytes, mut checksum) = (Vec::new(), Vec::new(), SipHasher13::new());
    loop {
        let head: [u8; 5] = read_array(file)?;
        let [name_length, length @ ..] = head;
        let length = u64::from(u32::from_le_bytes(length));
        read_exactly(file, u64::from(name_length) + length, &mut bytes)?;
        checksum.write(&head);
        checksum.write(&bytes);
        if bytes.is_empty() {
            let written = u64::from_le_bytes(read_array(file)?);
            return ensure(written == checksum.finish(), "its checksum is wrong").map(|()| blocks);
        }
        let kind = String::from_utf8_lossy(&bytes[..usize::from(name_length)]).into_owned();
        let end = file.stream_position()?;
        blocks.push(Block { kind, place: end - length..end, is_read: false });
    }
}

/// `out` grows only with what is really there, whatever `length` claims.
fn read_exactly(file: &mut dyn Read, length: u64, out: &mut Vec<u8>) -> io::Result<()> {
    out.clear();
    file.take(length).read_to_end(out)?;
    ensure(out.len() as u64 == length, "it is cut short")
}

fn read_array<const N: usize>(file: &mut dyn Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map_err(|_| damaged("it is cut short"))?;
    Ok(bytes)
}

fn unreadable(kind: &str) -> io::Error {
    damaged(&format!("a record of the kind {kind} cannot be read"))
}
