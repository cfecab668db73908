// Connect Four's lessons. This file is the source: docs/solvers.md describes its format, and a test has the
// engine confirm every task, reply and claim.
(self.parlourTables ??= {})['connect-four-lessons'] = `
version 1

lesson block lesson-block
  show lesson-block-show
    position AAB
    play BCD
    light A1 B1 C1 D1
    claim after BC threat black D1 odd
  step lesson-block-column lesson-block-column-done
    position DADAEA
    light A1 A2 A3
    task survive 1
    accept A
    claim threat black A4 even
  step lesson-block-gap lesson-block-gap-done
    position CCDDF
    light C1 D1 F1
    task survive 1
    accept E
    claim threat black E1 odd
  step lesson-block-diagonal lesson-block-diagonal-done
    position CBDEDCEEAD
    task survive 1
    accept E
    claim after A reason Four black E4

lesson under lesson-under
  show lesson-under-show
    position FDFFDCC
    play EE
    light C2 D2 E2 F2
    claim threat black E2 even
  step lesson-under-avoid lesson-under-avoid-done
    position BDBBDEE
    light B2 C2 D2 E2
    task survive 1
    accept A B D E F G
    claim threat black C2 even
    claim after C result black 1
  step lesson-under-punish lesson-under-punish-done
    position BDBBDEEC
    task win 1
    accept C
    claim threat red C2 even

lesson double lesson-double
  show lesson-double-show
    position CC
    play DDE
    light B1 F1
    claim after DDE reason DoubleThreat red B1 F1
  step lesson-double-row lesson-double-row-done
    position DDEE
    light D1 E1
    task win 2
    accept C F
    claim after C reason DoubleThreat red B1 F1
    claim after F reason DoubleThreat red C1 G1
  step lesson-double-cross lesson-double-cross-done
    position BEEEEEDBCADB
    light B1 E4 D1 D2
    task win 2
    accept D
    reply D
    claim after D reason DoubleThreat red C2 D4
  step lesson-double-finish lesson-double-finish-done
    task win 1
    accept C

lesson prevent lesson-prevent
  show lesson-prevent-show
    position C
    play CDDE
    light B1 F1
    claim after CDDE reason DoubleThreat black B1 F1
  step lesson-prevent-row lesson-prevent-row-done
    position DDE
    light D1 E1
    task survive 2
    accept C F
    claim after DC reason DoubleThreat black B1 F1
  step lesson-prevent-cross lesson-prevent-cross-done
    position BEEEEEDBCAD
    light B1 D1 D2 D3 E4
    task survive 2
    accept C D
    claim after BD reason DoubleThreat black C2 D4

lesson centre lesson-centre
  show lesson-centre-show
    position -
    play AABBCD
    light A1 B1 C1 D1
    claim after AABBC threat red D1 odd
  step lesson-centre-first lesson-centre-first-done
    position -
    task win
    accept D
    reply D
    claim after A result black
    claim after B result black
    claim after C result draw
  step lesson-centre-again lesson-centre-again-done
    task win
    accept D
    claim after C result black
    claim after E result black

lesson stacked lesson-stacked
  show lesson-stacked-show
    position CCEBEBFDCDCDDBBBCC
    play BEE
    light E3 E4
    claim after B reason StackedThreats red E3 E4
  step lesson-stacked-make lesson-stacked-make-done
    position FEEEEEDEFFBBAC
    light D2 D3
    task win 2
    accept C
    reply D
    claim after C reason StackedThreats red D2 D3
  step lesson-stacked-finish lesson-stacked-finish-done
    task win 1
    accept D
  step lesson-stacked-add lesson-stacked-add-done
    position DBDDDDBDAF
    light C3
    task win 3
    accept A
    reply E
    claim threat red C3 odd
    claim after A reason StackedThreats red C2 C3
  step lesson-stacked-fill lesson-stacked-fill-done
    light C2 C3
    task win 2
    accept C
    claim after CC result red 1

lesson forcing lesson-forcing
  show lesson-forcing-show
    position CEDECFDCF
    play DCE
    light C4 E4 F3
    claim after DCE reason DoubleThreat red E4 F3
  step lesson-forcing-start lesson-forcing-start-done
    position DEEEDDDDDEBC
    light D2 E2
    task win 3
    accept B
    reply C
    claim reason ForcingMoves red C2 A1 E5
  step lesson-forcing-use lesson-forcing-use-done
    light C2
    task win 2
    accept C
    reply E
    claim after C reason DoubleThreat red A1 E5
  step lesson-forcing-finish lesson-forcing-finish-done
    task win 1
    accept A

lesson odd lesson-odd
  show lesson-odd-show
    position FCDDCCFBEGEDEEDGCCFFCFAEDDGGFE
    play AGGAAAABB
    light B3
    claim after A reason OddThreat red B3
  step lesson-odd-make lesson-odd-make-done
    position BEEEEEDBCA
    light B1 E4
    task win
    accept C
    claim first red
    claim after C threat red D3 odd
    claim after C reason OddThreat red D3
  step lesson-odd-keep lesson-odd-keep-done
    position DDDDDDCEEEECCCCCEBEFBFGFFFBFGGBBBA
    light A3
    task win
    accept G
    reply G
    claim first red
    claim reason OddThreat red A3
    claim after A result draw
  step lesson-odd-wait lesson-odd-wait-done
    light A3
    task win
    accept G
    reply A
  step lesson-odd-finish lesson-odd-finish-done
    task win 1
    accept A

lesson even lesson-even
  show lesson-even-show
    position DECCCCDGCEFBDDFFDCEFEEDEBBFFG
    play BGGGGBBAAAA
    light A4
    claim after B reason EvenThreat red A4
  step lesson-even-make lesson-even-make-done
    position DFDEFDD
    light D3 F1
    task win
    accept E
    claim first black
    claim after E threat red C4 even
    claim after E reason EvenThreat red C4
  step lesson-even-dead lesson-even-dead-done
    position DDDDCEDEEEEDEAAFFFFFAGAAACC
    light B2 B3
    task win
    accept C F G
    claim threat red B2 even
    claim threat black B3 odd dead
    claim after B result black

lesson follow lesson-follow
  show lesson-follow-show
    position BEDDCAECDDBFEBCCCDADEEECFFBBAAF
    play BGGGGGGFFAA
    light G2 G4 G6 F6 A6
    claim after B threat red A6 even
  step lesson-follow-start lesson-follow-start-done
    position CDFCDDCBDBBBDCBCFGDGGCBAAAEEGGGAA
    light A5 E4
    task win
    accept A
    reply F
    claim first black
    claim reason EvenThreat red E4
  step lesson-follow-again lesson-follow-again-done
    light F3
    task win
    accept F
    reply F
  step lesson-follow-last lesson-follow-last-done
    task win
    accept F
    reply E
  step lesson-follow-finish lesson-follow-finish-done
    task win 1
    accept E
`;
