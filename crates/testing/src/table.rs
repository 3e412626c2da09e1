//! A small book, a hero, and a short way to send commands.

use std::sync::{Arc, LazyLock};

use lorestone_book::{Book, BookId, Id};
use lorestone_engine::rules::{Mechanics, Objects};
use lorestone_engine::system::System;
use lorestone_engine::*;

fn objects(system: &System) -> Objects {
    Objects::parse("objects.xml", include_str!("objects.xml"), system).unwrap()
}

static OBJECTS: LazyLock<Objects> = LazyLock::new(|| objects(&System::assumed_for(None)));

/// COMBAT SKILL 15 and ENDURANCE 20 of 25, in book 1, with an empty Backpack.
pub fn hero() -> Setup {
    let hero = Hero {
        combat_skill: 15,
        base_endurance: 25,
        endurance: 20,
        ..Hero::blank()
    };
    Setup {
        hero,
        book: 1,
        system: None,
        enemies: Vec::new(),
        exits: vec![2, 3],
        later: Vec::new(),
        game: NewGame::default(),
    }
}

/// The book has `sect1`, which is under test; `sect2` and `sect3`, which lead back; and the victory.
#[derive(Clone)]
pub struct Setup {
    pub hero: Hero,
    pub game: NewGame,
    book: u8,
    system: Option<Arc<System>>,
    enemies: Vec<(i32, i32)>,
    exits: Vec<u32>,
    later: Vec<(String, String)>,
}

fn ids(list: &str) -> impl Iterator<Item = Id> {
    list.split_whitespace().map(Id::new)
}

impl Setup {
    pub fn in_book(mut self, book: u8) -> Self {
        self.book = book;
        self
    }

    pub fn endurance(mut self, endurance: i32) -> Self {
        self.hero.endurance = endurance;
        self
    }

    /// Plays by a system file with these declarations, in place of the book's own series.
    pub fn under(mut self, extends: &str, declarations: &str) -> Self {
        let xml = format!("<system id='trial' extends='{extends}'>{declarations}</system>");
        let system = System::parse("system.xml", &xml).unwrap();
        assert_eq!(system.diagnostics, []);
        self.system = Some(Arc::new(system));
        self
    }

    fn system(&self) -> Arc<System> {
        let series = || System::assumed_for(Some(BookId::LoneWolf(self.book)));
        self.system.clone().unwrap_or_else(series)
    }

    fn train(mut self, change: impl FnOnce(&mut Training)) -> Self {
        let group = self.system().taught().next().unwrap().id;
        self.hero.train(group, change);
        self
    }

    pub fn knowing(self, disciplines: &str) -> Self {
        self.train(
            |Training {
                 disciplines: held, ..
             }| {
                for discipline in ids(disciplines) {
                    match held.iter().position(|id| id.as_str().starts_with("other")) {
                        Some(spare) => held[spare] = discipline,
                        None => held.push(discipline),
                    }
                }
            },
        )
    }

    /// That many disciplines with no effect, which `knowing` then replaces.
    pub fn ranked(self, count: usize) -> Self {
        let spare = (0..count).map(|number| Id::new(&format!("other{number}")));
        self.train(|training| training.disciplines = spare.collect())
    }

    pub fn skilled_with(self, weapons: &str) -> Self {
        let power = if self.book <= 5 {
            "wepnskll"
        } else {
            "wpnmstry"
        };
        self.train(|training| training.weapons.extend(ids(weapons)))
            .knowing(power)
    }

    /// Of a score or a counter.
    pub fn having(mut self, amount: i32, name: &str) -> Self {
        let is_counter = self.system().counter(name.into()).is_some();
        let tally = if is_counter {
            &mut self.hero.gear.counts
        } else {
            &mut self.hero.scores
        };
        tally.set(name.into(), amount);
        self
    }

    pub fn carrying(mut self, objects: &str) -> Self {
        let system = self.system();
        for id in ids(objects) {
            let object = OBJECTS.find(id).or(system.objects.find(id)).unwrap();
            match system.counter(id) {
                Some(_) => self.hero.gear.counts.add(id, 1),
                None => self.hero.gear.push(object.home(), Item::fresh(id, object)),
            }
        }
        self
    }

    pub fn coins(mut self, count: i32, currency: &str) -> Self {
        self.hero.gear.purse.set(currency.into(), count);
        self
    }

    pub fn crowns(self, count: i32) -> Self {
        self.coins(count, "crown")
    }

    pub fn against(mut self, combat_skill: i32, endurance: i32) -> Self {
        self.enemies.push((combat_skill, endurance));
        self
    }

    pub fn with_exits(mut self, exits: &[u32]) -> Self {
        self.exits = exits.to_vec();
        self
    }

    /// Rules for another section.
    pub fn then(mut self, section: &str, rules: &str) -> Self {
        self.later.push((section.into(), rules.into()));
        self
    }

    pub fn fighting(self, combat_skill: i32, endurance: i32, rules: &str) -> Table {
        self.against(combat_skill, endurance).at(rules)
    }

    pub fn at(self, rules: &str) -> Table {
        self.at_with(rules, Luck::Seeded)
    }

    pub fn at_with(self, rules: &str, luck: Luck) -> Table {
        let adventure = self.adventure(rules);
        let step = self
            .game
            .start(&adventure, self.hero, Id::of("sect1"), luck)
            .unwrap();
        Table {
            adventure,
            state: step.state,
            events: step.events,
        }
    }

    /// A new hero at the front matter.
    pub fn creating(self) -> Table {
        let adventure = self.adventure("");
        let step = self.game.create(&adventure).unwrap();
        Table {
            adventure,
            state: step.state,
            events: step.events,
        }
    }

    pub fn adventure(&self, rules: &str) -> Adventure {
        let first = [("sect1".to_owned(), rules.to_owned())];
        let sections = first
            .iter()
            .chain(&self.later)
            .map(|(id, rules)| format!("<section id='{id}'>{rules}</section>"));
        let xml = format!(
            "<mechanics><sections>{}</sections></mechanics>",
            sections.collect::<String>()
        );
        let mechanics = Mechanics::parse_with("rules.xml", &xml, self.system.as_ref()).unwrap();
        assert_eq!(mechanics.diagnostics, []);
        Adventure::new(&self.book(), Some(mechanics), OBJECTS.clone())
    }

    pub fn book(&self) -> Book {
        let choice =
            |to: &u32| format!("<choice idref='sect{to}'><link-text>On</link-text></choice>");
        let section = |id: &str, next: &str, data: &str| {
            format!(
                "<section id='{id}'><meta><title>{id}</title>{next}</meta><data>{data}</data></section>"
            )
        };
        let enemies = self.enemies.iter().map(|(skill, endurance)| {
            format!(
                "<combat><enemy>Foe</enemy><enemy-attribute class='combatskill'>{skill}</enemy-attribute>\
                 <enemy-attribute class='endurance'>{endurance}</enemy-attribute></combat>"
            )
        });
        let text =
            "<p>A heron waits. <a idref='random'>Roll</a>, and <a idref='random'>again</a>.</p>"
                .to_owned();
        let body = text
            + &enemies
                .chain(self.exits.iter().map(choice))
                .collect::<String>();
        let front = [
            "tssf", "gamerulz", "discplnz", "equipmnt", "kaiwisdm", "sect1",
        ];
        let link = |next| format!("<link class='next' idref='{next}'/>");
        let mut xml: String = front
            .windows(2)
            .map(|pair| section(pair[0], &link(pair[1]), ""))
            .collect();
        xml += &section("random", "", &"<p>7</p>".repeat(90)).replace(
            "<data>",
            &(0..10).fold("<data>".to_owned(), |data, digit| {
                data + &format!("<p>{digit}</p>")
            }),
        );
        xml += &section("sect1", "", &body);
        for exit in &self.exits {
            xml += &section(
                &format!("sect{exit}"),
                "",
                &[1, 400].iter().map(choice).collect::<String>(),
            );
        }
        xml += &section("sect400", "", "");
        let xml = format!(
            "<gamebook id='{}' xml:lang='en'><meta><title>Trial</title></meta>{xml}</gamebook>",
            self.book
        );
        Book::parse("book.xml", &xml).unwrap()
    }
}

pub struct Table {
    pub adventure: Adventure,
    pub state: State,
    /// Of the last command.
    pub events: Vec<Event>,
}

/// `"take object=rope count=2"`.
pub fn command(words: &str) -> Command {
    let mut words = words.split_whitespace();
    let mut json = serde_json::json!({"do": words.next()});
    for (key, value) in words.map(|word| word.split_once('=').unwrap()) {
        json[key] = serde_json::from_str(value).unwrap_or_else(|_| value.into());
    }
    serde_json::from_value(json).unwrap()
}

impl Table {
    pub fn play(&self) -> Play<'_> {
        Play::new(&self.adventure, &self.state)
    }

    #[track_caller]
    pub fn send_with(&mut self, words: &str, luck: Luck) -> &mut Self {
        let step = self.play().apply(&command(words), luck).unwrap();
        (self.state, self.events) = (step.state, step.events);
        self
    }

    #[track_caller]
    pub fn send(&mut self, words: &str) -> &mut Self {
        self.send_with(words, Luck::Seeded)
    }

    #[track_caller]
    pub fn roll(&mut self, words: &str, die: u8) -> &mut Self {
        self.send_with(words, Luck::Always(die))
    }

    /// Leaves `sect1` and comes back.
    pub fn revisit(&mut self) -> &mut Self {
        self.send("force to=sect2").send("choose to=sect1")
    }

    #[track_caller]
    pub fn refusal(&self, words: &str) -> Refusal {
        self.play()
            .apply(&command(words), Luck::Seeded)
            .unwrap_err()
    }

    pub fn allows(&self, words: &str) -> bool {
        self.play().permits(&command(words)).is_ok()
    }

    /// The numbers of the open choices.
    pub fn open(&self) -> Vec<u32> {
        let choices = self
            .state
            .visit
            .page
            .choices
            .iter()
            .filter(|choice| self.play().is_open(choice));
        choices
            .filter_map(|choice| choice.to.section_number())
            .collect()
    }

    pub fn endurance(&self) -> i32 {
        self.state.hero.endurance
    }

    pub fn enemy_endurance(&self) -> i32 {
        self.state.visit.record.combats[0].endurance
    }

    pub fn ratio(&self) -> i32 {
        self.play()
            .combat_ratio(&self.state.visit.record.combats[0])
    }

    pub fn gear(&self) -> &Gear {
        &self.state.hero.gear
    }

    pub fn crowns(&self) -> i32 {
        self.coins("crown")
    }

    pub fn coins(&self, currency: &str) -> i32 {
        self.gear().purse.get(currency.into())
    }

    /// Of a score or a counter.
    pub fn amount(&self, name: &str) -> i32 {
        self.play().amount_of(name.into())
    }

    pub fn carried(&self) -> String {
        names(self.gear().items())
    }

    pub fn floor(&self) -> String {
        names(
            self.state
                .visit
                .record
                .floor
                .iter()
                .map(|offer| &offer.item),
        )
    }
}

fn names<'a>(items: impl Iterator<Item = &'a Item>) -> String {
    items
        .map(|item| item.id.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}
