//! Cuts the code that loads on first use out of a page's module. `parlour-extras` says how that code is marked.
//!
//! The halves share one memory, and reach each other through new slots at the end of the module's table of
//! functions. A *gate* is a copy of `parlour_extras::run`. The page's half keeps a stub of it that calls through its
//! slot, which the extras fill when they are loaded. The other slots hold the functions that the extras import.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use anyhow::{Context, Result};
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, EntityType, ExportKind, ExportSection, Function,
    FunctionSection, ImportSection, Module, TableSection, TypeSection,
};
use wasmparser::{
    CodeSectionReader, ElementSectionReader, ExportSectionReader, FunctionSectionReader, TableSectionReader,
};

use crate::call_graph::Outline;

pub struct Halves {
    pub page: Vec<u8>,
    pub extras: Vec<u8>,
}

pub fn split(module: &[u8]) -> Result<Halves> {
    let outline = Outline::read(module)?;
    let plan = Plan::new(&outline)?;
    let mut page = Module::new();
    let mut writer = HalfWriter::new(&outline, &plan, plan.kept.iter());
    writer.parse_core_module(&mut page, wasmparser::Parser::new(0), module)?;
    let extras = HalfWriter::new(&outline, &plan, plan.shared.iter().chain(&plan.moved)).write_extras()?;
    Ok(Halves { page: page.finish(), extras })
}

/// Which function goes where, by its index in the whole module.
struct Plan {
    /// What the page's half has: every import, and what it reaches up to and including the gates.
    kept: BTreeSet<u32>,
    /// The gates among those.
    gates: Vec<u32>,
    /// Those gates, and all that only they reach.
    moved: BTreeSet<u32>,
    /// What moved functions call in the page's half.
    shared: BTreeSet<u32>,
    /// The index of the table of functions, and the first slot that is added to it.
    table: u32,
    first_slot: u32,
}

impl Plan {
    fn new(outline: &Outline) -> Result<Self> {
        let is_gate = |function: &u32| outline.marked.contains(function);
        let mut kept = outline.reach(outline.roots.iter().copied(), |function| !is_gate(&function));
        kept.extend(0..outline.imported);
        let gates: Vec<u32> = kept.iter().copied().filter(is_gate).collect();
        let moves = |function| is_gate(&function) || !kept.contains(&function);
        let (moved, shared) =
            outline.reach(gates.iter().copied(), moves).into_iter().partition(|&one| moves(one));
        let (table, of_functions) = (0..)
            .zip(&outline.tables)
            .find(|(_, table)| table.element_type.is_func_ref())
            .context("the module has no table of functions")?;
        Ok(Self { kept, gates, moved, shared, table, first_slot: of_functions.initial.try_into()? })
    }

    fn first_shared_slot(&self) -> u32 {
        self.first_slot + self.gates.len() as u32
    }
}

/// Copies some of a module's functions, and renumbers every mention of one.
struct HalfWriter<'a> {
    outline: &'a Outline<'a>,
    plan: &'a Plan,
    new_indices: BTreeMap<u32, u32>,
}

impl<'a> HalfWriter<'a> {
    fn new(outline: &'a Outline, plan: &'a Plan, functions: impl Iterator<Item = &'a u32>) -> Self {
        Self { outline, plan, new_indices: functions.copied().zip(0..).collect() }
    }

    fn fill_slots<'f>(&self, section: &mut ElementSection, first: u32, with: impl Iterator<Item = &'f u32>) {
        let functions = Elements::Functions(with.map(|function| self.new_indices[function]).collect());
        section.active(Some(self.plan.table), &ConstExpr::i32_const(first as i32), functions);
    }

    fn stub(&self, gate: u32, slot: u32) -> Function {
        let type_index = self.outline.function_types[gate as usize];
        let mut stub = Function::new([]);
        for parameter in 0..self.outline.types[type_index as usize].params().len() as u32 {
            stub.instructions().local_get(parameter);
        }
        stub.instructions().i32_const(slot as i32).call_indirect(self.plan.table, type_index).end();
        stub
    }

    /// `www/loader.js` supplies the imports: `slot` has functions by their slot, and `page` has the other half's exports.
    fn write_extras(mut self) -> Result<Vec<u8>> {
        let (outline, plan) = (self.outline, self.plan);
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        for function_type in &outline.types {
            types.ty().func_type(&self.func_type(function_type.clone())?);
        }
        for (slot, &function) in (plan.first_shared_slot()..).zip(&plan.shared) {
            imports.import(
                "slot",
                &slot.to_string(),
                EntityType::Function(outline.function_types[function as usize]),
            );
        }
        for (index, &table) in outline.tables.iter().enumerate() {
            let any_size = wasm_encoder::TableType { maximum: None, ..self.table_type(table)? };
            imports.import("page", &table_name(index as u32, plan), any_size);
        }
        for &memory in &outline.memories {
            imports.import("page", "memory", self.memory_type(memory)?);
        }
        for (index, &global) in outline.globals.iter().enumerate() {
            imports.import("page", &format!("global{index}"), self.global_type(global)?);
        }
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for &function in &plan.moved {
            functions.function(outline.function_types[function as usize]);
            self.parse_function_body(&mut code, outline.body(function).clone())?;
        }
        let mut elements = ElementSection::new();
        self.fill_slots(&mut elements, plan.first_slot, plan.gates.iter());
        let mut module = Module::new();
        module.section(&types).section(&imports).section(&functions).section(&elements).section(&code);
        Ok(module.finish())
    }
}

fn table_name(index: u32, plan: &Plan) -> String {
    if index == plan.table { "functions".to_owned() } else { format!("table{index}") }
}

/// Writes the page's half. It is the whole module but for these sections.
impl Reencode for HalfWriter<'_> {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.new_indices[&index])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        _: FunctionSectionReader,
    ) -> Result<(), Error> {
        for &function in self.plan.kept.range(self.outline.imported..) {
            section.function(self.outline.function_types[function as usize]);
        }
        Ok(())
    }

    fn parse_table_section(
        &mut self,
        section: &mut TableSection,
        _: TableSectionReader,
    ) -> Result<(), Error> {
        for (index, &table) in (0..).zip(&self.outline.tables) {
            let mut table = self.table_type(table)?;
            if index == self.plan.table {
                table.minimum = u64::from(self.plan.first_shared_slot()) + self.plan.shared.len() as u64;
                table.maximum = Some(table.minimum);
            }
            section.table(table);
        }
        Ok(())
    }

    fn parse_export_section(
        &mut self,
        section: &mut ExportSection,
        reader: ExportSectionReader,
    ) -> Result<(), Error> {
        for index in 0..self.outline.tables.len() as u32 {
            section.export(&table_name(index, self.plan), ExportKind::Table, index);
        }
        for index in 0..self.outline.globals.len() as u32 {
            section.export(&format!("global{index}"), ExportKind::Global, index);
        }
        utils::parse_export_section(self, section, reader)
    }

    fn parse_element_section(
        &mut self,
        section: &mut ElementSection,
        reader: ElementSectionReader,
    ) -> Result<(), Error> {
        utils::parse_element_section(self, section, reader)?;
        self.fill_slots(section, self.plan.first_shared_slot(), self.plan.shared.iter());
        Ok(())
    }

    fn parse_code_section(&mut self, section: &mut CodeSection, _: CodeSectionReader) -> Result<(), Error> {
        for &function in self.plan.kept.range(self.outline.imported..) {
            match self.plan.gates.binary_search(&function) {
                Ok(place) => {
                    section.function(&self.stub(function, self.plan.first_slot + place as u32));
                }
                Err(_) => self.parse_function_body(section, self.outline.body(function).clone())?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{RefType, TableType};

    use super::*;

    const GATE: u32 = 1;

    /// Function 0 is exported and 5 is in the table. Only the gate leads to 3, and both sides call 2.
    fn example() -> Vec<u8> {
        let calls: [&[u32]; 6] = [&[GATE, 2], &[3], &[], &[2, 4], &[], &[4]];
        let (mut types, mut functions, mut code) =
            (TypeSection::new(), FunctionSection::new(), CodeSection::new());
        types.ty().function([], []);
        for (index, callees) in (0..).zip(calls) {
            let mut body = Function::new([]);
            if index == GATE {
                body.instructions().i64_const(parlour_extras::MARK).drop();
            }
            for &callee in callees {
                body.instructions().call(callee);
            }
            body.instructions().end();
            functions.function(0);
            code.function(&body);
        }
        let (mut tables, mut exports, mut elements) =
            (TableSection::new(), ExportSection::new(), ElementSection::new());
        let element_type = RefType::FUNCREF;
        tables.table(TableType { element_type, table64: false, minimum: 1, maximum: Some(1), shared: false });
        exports.export("start", ExportKind::Func, 0);
        elements.active(None, &ConstExpr::i32_const(0), Elements::Functions([5][..].into()));
        let mut module = Module::new();
        module
            .section(&types)
            .section(&functions)
            .section(&tables)
            .section(&exports)
            .section(&elements)
            .section(&code);
        module.finish()
    }

    #[test]
    fn only_what_lies_behind_a_gate_moves() {
        let module = example();
        let plan = Plan::new(&Outline::read(&module).unwrap()).unwrap();
        assert_eq!(Vec::from_iter(plan.kept), [0, GATE, 2, 4, 5]);
        assert_eq!(Vec::from_iter(plan.moved), [GATE, 3]);
        assert_eq!(Vec::from_iter(plan.shared), [2, 4]);
    }

    #[test]
    fn both_halves_are_valid_modules() {
        let Halves { page, extras } = split(&example()).unwrap();
        assert!(wasmparser::validate(&page).is_ok());
        assert!(wasmparser::validate(&extras).is_ok());
    }
}
