@since:arh-1.07
Feature: Subtypes that are not printed
  Most early characters were printed without subtypes and were given them later. A card
  listed here is a leader, trooper, Jedi or whatever its row says for
  [[card-subtypes.no-own-rules|every card that asks]], and [[dice.share-card-traits|so are its dice]].
  We read a row as adding to the subtypes that a card has, and taking none away.

  Source: arh-1.07, Character subtypes

  @id:subtypes.awakenings
  Rule: Every Awakenings character has a subtype
    All 24 are listed below, so a later card such as [[CONV 31]] can spot Darth Vader as a
    leader. The rulebook also marks Ciena Ree as Awakenings 1, but she is from
    [[subtypes.empire-at-war|Empire at War]], and Captain Phasma is no pilot.

    | Card       | Subtypes          |
    | ---------- | ----------------- |
    | [[AW 1]]   | leader, trooper   |
    | [[AW 2]]   | trooper           |
    | [[AW 3]]   | leader            |
    | [[AW 4]]   | leader            |
    | [[AW 9]]   | Sith              |
    | [[AW 10]]  | Sith, leader      |
    | [[AW 11]]  | apprentice        |
    | [[AW 12]]  | witch             |
    | [[AW 19]]  | leader, scoundrel |
    | [[AW 20]]  | leader, scoundrel |
    | [[AW 21]]  | bounty hunter     |
    | [[AW 22]]  | scavenger         |
    | [[AW 27]]  | leader            |
    | [[AW 28]]  | leader            |
    | [[AW 29]]  | pilot             |
    | [[AW 30]]  | trooper           |
    | [[AW 35]]  | Jedi              |
    | [[AW 36]]  | apprentice        |
    | [[AW 37]]  | Jedi              |
    | [[AW 38]]  | scavenger         |
    | [[AW 45]]  | scoundrel         |
    | [[AW 46]]  | scoundrel         |
    | [[AW 47]]  | scoundrel         |
    | [[AW 48]]  | leader            |

    Scenario: The Awakenings villains
      Then Captain Phasma (AW 1) is a leader and a trooper
      And First Order Stormtrooper (AW 2) is a trooper
      And General Grievous (AW 3) is a leader
      And General Veers (AW 4) is a leader
      And Count Dooku (AW 9) is a Sith
      And Darth Vader (AW 10) is a Sith and a leader
      And Kylo Ren (AW 11) is an apprentice
      And Nightsister (AW 12) is a witch
      And Bala-Tik (AW 19) is a leader and a scoundrel
      And Jabba the Hutt (AW 20) is a leader and a scoundrel
      And Jango Fett (AW 21) is a bounty hunter
      And Tusken Raider (AW 22) is a scavenger
      But Captain Phasma (AW 1) is not a pilot

    Scenario: The Awakenings heroes
      Then Admiral Ackbar (AW 27) is a leader
      And Leia Organa (AW 28) is a leader
      And Poe Dameron (AW 29) is a pilot
      And Rebel Trooper (AW 30) is a trooper
      And Luke Skywalker (AW 35) is a Jedi
      And Padawan (AW 36) is an apprentice
      And Qui-Gon Jinn (AW 37) is a Jedi
      And Rey (AW 38) is a scavenger
      And Finn (AW 45) is a scoundrel
      And Han Solo (AW 46) is a scoundrel
      And Hired Gun (AW 47) is a scoundrel
      And Padme Amidala (AW 48) is a leader

    Scenario: Darth Vader is the leader that Megablaster Troopers looks for
      Given Player 1 has Darth Vader (AW 10) and Megablaster Troopers (CONV 31)
      And Player 1 brings 2 First Order Stormtrooper (AW 2) dice
      When Player 1 activates Megablaster Troopers
      Then Player 1's pool has 3 dice

    Scenario: Count Dooku is only a Sith, and gets one die fewer
      Given Player 1 has Count Dooku (AW 9) and Megablaster Troopers (CONV 31)
      And Player 1 brings 2 First Order Stormtrooper (AW 2) dice
      When Player 1 activates Megablaster Troopers
      Then Player 1's pool has 2 dice

  @id:subtypes.spirit-of-rebellion
  Rule: Every Spirit of Rebellion character has a subtype
    All 24 are listed below. The rulebook's row for Jyn Erso names no subtype; she is a
    scoundrel in the community's card database, and we follow that. Its row for FN-2199
    omits his number.

    | Card       | Subtypes             |
    | ---------- | -------------------- |
    | [[SoR 1]]  | trooper              |
    | [[SoR 2]]  | trooper              |
    | [[SoR 3]]  | leader               |
    | [[SoR 4]]  | pilot                |
    | [[SoR 9]]  | apprentice           |
    | [[SoR 10]] | apprentice, Sith     |
    | [[SoR 11]] | leader, Sith         |
    | [[SoR 12]] | guard                |
    | [[SoR 18]] | bounty hunter        |
    | [[SoR 19]] | scoundrel            |
    | [[SoR 20]] | bounty hunter, droid |
    | [[SoR 21]] | scavenger            |
    | [[SoR 26]] | guard                |
    | [[SoR 27]] | leader               |
    | [[SoR 28]] | trooper              |
    | [[SoR 29]] | pilot                |
    | [[SoR 34]] | apprentice           |
    | [[SoR 35]] | guard                |
    | [[SoR 36]] | Jedi, leader         |
    | [[SoR 37]] | Jedi                 |
    | [[SoR 43]] | Wookiee, scoundrel   |
    | [[SoR 44]] | scoundrel            |
    | [[SoR 45]] | scoundrel            |
    | [[SoR 46]] | scoundrel            |

    Scenario: The Spirit of Rebellion villains
      Then Death Trooper (SoR 1) is a trooper
      And FN-2199 (SoR 2) is a trooper
      And Director Krennic (SoR 3) is a leader
      And TIE Pilot (SoR 4) is a pilot
      And Asajj Ventress (SoR 9) is an apprentice
      And Darth Vader (SoR 10) is an apprentice and a Sith
      And Palpatine (SoR 11) is a leader and a Sith
      And Royal Guard (SoR 12) is a guard
      And Aurra Sing (SoR 18) is a bounty hunter
      And Guavian Enforcer (SoR 19) is a scoundrel
      And IG-88 (SoR 20) is a bounty hunter and a droid
      And Unkar Plutt (SoR 21) is a scavenger

    Scenario: The Spirit of Rebellion heroes
      Then Baze Malbus (SoR 26) is a guard
      And Mon Mothma (SoR 27) is a leader
      And Rebel Commando (SoR 28) is a trooper
      And Temmin "Snap" Wexley (SoR 29) is a pilot
      And Jedi Acolyte (SoR 34) is an apprentice
      And Chirrut Îmwe (SoR 35) is a guard
      And Luminara Unduli (SoR 36) is a Jedi and a leader
      And Obi-Wan Kenobi (SoR 37) is a Jedi
      And Chewbacca (SoR 43) is a Wookiee and a scoundrel
      And Maz Kanata (SoR 45) is a scoundrel
      And Outer Rim Smuggler (SoR 46) is a scoundrel

    @house
    Scenario: Jyn Erso's empty row takes nothing away
      Then Jyn Erso (SoR 44) is a scoundrel

  @id:subtypes.empire-at-war
  Rule: Twenty-three Empire at War characters gain subtypes
    The rulebook misnumbers Ciena Ree as Awakenings 1 and misspells Hux as "Hub". Its row for
    Wookiee Warrior says only trooper, which we read as an addition to Wookiee.

    | Card       | Subtypes                        |
    | ---------- | ------------------------------- |
    | [[EaW 1]]  | pilot                           |
    | [[EaW 2]]  | leader                          |
    | [[EaW 3]]  | droid, guard                    |
    | [[EaW 4]]  | leader                          |
    | [[EaW 8]]  | apprentice                      |
    | [[EaW 9]]  | scavenger                       |
    | [[EaW 10]] | Inquisitor                      |
    | [[EaW 11]] | Inquisitor                      |
    | [[EaW 16]] | advisor                         |
    | [[EaW 17]] | bounty hunter                   |
    | [[EaW 18]] | bounty hunter                   |
    | [[EaW 19]] | guard                           |
    | [[EaW 24]] | leader                          |
    | [[EaW 25]] | leader, pilot, Spectre, Twi'lek |
    | [[EaW 26]] | droid                           |
    | [[EaW 27]] | pilot                           |
    | [[EaW 32]] | Jedi                            |
    | [[EaW 33]] | Jedi, Spectre                   |
    | [[EaW 34]] | Jedi, leader                    |
    | [[EaW 38]] | scavenger                       |
    | [[EaW 39]] | scoundrel                       |
    | [[EaW 40]] | Spectre                         |
    | [[EaW 41]] | Wookiee, trooper                |

    Scenario: The Empire at War villains
      Then Ciena Ree (EaW 1) is a pilot
      And General Hux (EaW 2) is a leader
      And MagnaGuard (EaW 3) is a droid and a guard
      And Thrawn (EaW 4) is a leader
      And Quinlan Vos (EaW 8) is an apprentice
      And Servant of the Dark Side (EaW 9) is a scavenger
      And Seventh Sister (EaW 10) is an Inquisitor
      And Grand Inquisitor (EaW 11) is an Inquisitor
      And Bazine Netal (EaW 16) is an advisor
      And Bossk (EaW 17) is a bounty hunter
      And Cad Bane (EaW 18) is a bounty hunter
      And Gamorrean Guard (EaW 19) is a guard

    Scenario: The Empire at War heroes
      Then General Rieekan (EaW 24) is a leader
      And Hera Syndulla (EaW 25) is a leader, a pilot, a Spectre and a Twi'lek
      And K-2SO (EaW 26) is a droid
      And Rookie Pilot (EaW 27) is a pilot
      And Jedi Instructor (EaW 32) is a Jedi
      And Kanan Jarrus (EaW 33) is a Jedi and a Spectre
      And Mace Windu (EaW 34) is a Jedi and a leader
      And Ezra Bridger (EaW 38) is a scavenger
      And Lando Calrissian (EaW 39) is a scoundrel
      And Sabine Wren (EaW 40) is a Spectre
      And Wookiee Warrior (EaW 41) is a trooper

    @house
    Scenario: Wookiee Warrior is still a Wookiee
      Then Wookiee Warrior (EaW 41) has the subtypes Wookiee and trooper

  @id:subtypes.two-player-game
  Rule: The four Two-Player Game characters have subtypes
    Subtypes go by the card, not the title. This Rey is an apprentice and this Poe Dameron a
    leader, unlike their [[subtypes.awakenings|Awakenings versions]].

    | Card       | Subtypes        |
    | ---------- | --------------- |
    | [[TPG 1]]  | apprentice      |
    | [[TPG 2]]  | leader, trooper |
    | [[TPG 24]] | apprentice      |
    | [[TPG 25]] | leader, pilot   |

    Scenario: The Two-Player Game characters
      Then Kylo Ren (TPG 1) is an apprentice
      And Captain Phasma (TPG 2) is a leader and a trooper
      And Rey (TPG 24) is an apprentice
      And Poe Dameron (TPG 25) is a leader and a pilot
      But Rey (AW 38) is not an apprentice
      And Poe Dameron (AW 29) is not a leader

  @id:subtypes.legacies
  Rule: Eight Legacies characters gain subtypes
    The other Legacies characters have just what is printed on them. This Luke Skywalker is
    an apprentice and not yet a Jedi.

    | Card       | Subtypes              |
    | ---------- | --------------------- |
    | [[LEG 1]]  | advisor               |
    | [[LEG 2]]  | scavenger, Sith       |
    | [[LEG 10]] | leader, trooper       |
    | [[LEG 18]] | advisor, Twi'lek      |
    | [[LEG 29]] | Jedi, leader, Twi'lek |
    | [[LEG 31]] | apprentice            |
    | [[LEG 40]] | engineer              |
    | [[LEG 65]] | pirate, scoundrel     |

    Scenario: The Legacies characters
      Then Dark Advisor (LEG 1) is an advisor
      And Maul (LEG 2) is a scavenger and a Sith
      And Kallus (LEG 10) is a leader and a trooper
      And Bib Fortuna (LEG 18) is an advisor and a Twi'lek
      And Aayla Secura (LEG 29) is a Jedi, a leader and a Twi'lek
      And Luke Skywalker (LEG 31) is an apprentice
      And Rose (LEG 40) is an engineer
      And Hondo Ohnaka (LEG 65) is a pirate and a scoundrel
      But Luke Skywalker (LEG 31) is not a Jedi

  @id:subtypes.rivals
  Rule: Three Rivals characters gain subtypes
    These come from the Rivals draft set. The list has no row for its fourth character,
    Ketsu Onyo.

    | Card       | Subtypes        |
    | ---------- | --------------- |
    | [[RIV 1]]  | apprentice      |
    | [[RIV 2]]  | advisor         |
    | [[RIV 4]]  | Jawa, scavenger |

    Scenario: The Rivals characters
      Then Anakin Skywalker (RIV 1) is an apprentice
      And Lobot (RIV 2) is an advisor
      And Jawa Scavenger (RIV 4) is a Jawa and a scavenger

  @id:subtypes.high-stakes
  Rule: A support and two events from High Stakes gain subtypes
    The rulebook lists these under character subtypes, though none is a character. Slice
    appears there twice, as intel both times.

    | Card       | Subtypes |
    | ---------- | -------- |
    | [[HS 9]]   | location |
    | [[HS 18]]  | intel    |
    | [[HS 100]] | intel    |

    Scenario: The High Stakes cards
      Then Fortress Vader (HS 9) is a support and a location
      And Intel Breach (HS 18) has the subtype intel
      And Slice (HS 100) has the subtype intel

  @id:subtypes.seeking-answers
  Rule: Garsa Fwip is a Twi'lek
    [[SA 96]] is the one card from Seeking Answers with a subtype that its face leaves out.
    Anything that spots or counts Twi'leks includes her.

    Scenario: The Seeking Answers character
      Then Garsa Fwip (SA 96) is a Twi'lek
