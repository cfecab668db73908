//! What a module declares, and which of its functions call which.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use wasmparser::{
    ElementItems, ExternalKind, FuncType, FunctionBody, GlobalType, MemoryType, Operator, OperatorsReader,
    Parser, Payload, TableType, TypeRef,
};

/// A function is named by its index, which counts the imported ones first.
#[derive(Default)]
pub struct Outline<'a> {
    /// How many functions are imported.
    pub imported: u32,
    pub types: Vec<FuncType>,
    /// For each function, the index of its type.
    pub function_types: Vec<u32>,
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<GlobalType>,
    /// The functions that can run without a direct call: the exported ones, and those that have an address.
    pub roots: Vec<u32>,
    /// The functions that hold [`parlour_extras::MARK`].
    pub marked: BTreeSet<u32>,
    /// Both of these leave the imported functions out.
    pub bodies: Vec<FunctionBody<'a>>,
    callees: Vec<Vec<u32>>,
}

impl<'a> Outline<'a> {
    pub fn read(module: &'a [u8]) -> Result<Self> {
        let mut outline = Self::default();
        for payload in Parser::new(0).parse_all(module) {
            outline.add(payload?)?;
        }
        Ok(outline)
    }

    pub fn body(&self, function: u32) -> &FunctionBody<'a> {
        &self.bodies[(function - self.imported) as usize]
    }

    /// `starts` and all that they call in turn. The calls of a function count only if it `is_followed`.
    pub fn reach(
        &self,
        starts: impl Iterator<Item = u32>,
        is_followed: impl Fn(u32) -> bool,
    ) -> BTreeSet<u32> {
        let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(starts));
        while let Some(function) = waiting.pop() {
            if reached.insert(function) && function >= self.imported && is_followed(function) {
                waiting.extend(&self.callees[(function - self.imported) as usize]);
            }
        }
        reached
    }

    fn add(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    if let TypeRef::Func(type_index) = import?.ty {
                        self.function_types.push(type_index);
                        self.imported += 1;
                    }
                }
            }
            Payload::FunctionSection(types) => self.function_types.extend(all(types)?),
            Payload::TableSection(tables) => self.tables.extend(all(tables)?.iter().map(|table| table.ty)),
            Payload::MemorySection(memories) => self.memories = all(memories)?,
            Payload::GlobalSection(globals) => {
                self.globals.extend(all(globals)?.iter().map(|global| global.ty))
            }
            Payload::ExportSection(exports) => {
                let functions = all(exports)?.into_iter().filter(|export| export.kind == ExternalKind::Func);
                self.roots.extend(functions.map(|export| export.index));
            }
            Payload::StartSection { func, .. } => self.roots.push(func),
            Payload::ElementSection(elements) => {
                for element in all(elements)? {
                    let ElementItems::Functions(functions) = element.items else {
                        bail!("a table is filled by expressions")
                    };
                    self.roots.extend(all(functions)?);
                }
            }
            Payload::CodeSectionEntry(body) => {
                self.add_code(body.get_operators_reader()?)?;
                self.bodies.push(body);
            }
            _ => {}
        }
        Ok(())
    }

    fn add_code(&mut self, operators: OperatorsReader) -> Result<()> {
        let mut callees = Vec::new();
        for operator in operators {
            match operator? {
                Operator::Call { function_index }
                | Operator::ReturnCall { function_index }
                | Operator::RefFunc { function_index } => callees.push(function_index),
                Operator::I64Const { value: parlour_extras::MARK } => {
                    self.marked.insert(self.imported + self.callees.len() as u32);
                }
                _ => {}
            }
        }
        self.callees.push(callees);
        Ok(())
    }
}

fn all<T>(section: impl IntoIterator<Item = wasmparser::Result<T>>) -> wasmparser::Result<Vec<T>> {
    section.into_iter().collect()
}
