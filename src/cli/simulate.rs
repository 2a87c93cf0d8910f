//! `neobowl simulate`: the computer against itself, on every core.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::autoplay::{Field, Player, Simulation, Summary};
use crate::content::{DEFAULT_RULESET, Library};
use crate::standing_orders::Orders;
use crate::terminal::Result;
use crate::view::Denial;
use crate::{names, view};

#[derive(clap::Args)]
pub struct Arguments {
    /// Which game
    #[arg(long, value_name = "R", default_value = DEFAULT_RULESET)]
    ruleset: String,
    /// An optional rule; give it once for each
    #[arg(long, value_name = "MODULE", value_delimiter = ',')]
    with: Vec<String>,
    /// How many duels in all
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    matches: u64,
    /// Make the run repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Put this fighter in every duel
    #[arg(long, value_name = "NAME", conflicts_with = "against")]
    fighter: Option<String>,
    /// Play mirror matches against a weaker player
    #[arg(long, value_name = "PLAYER", value_parser = ["baseline", "random", "farmer", "summoner"])]
    against: Option<String>,
    /// Play one whole season of the roster, in place of separate duels
    #[arg(long, conflicts_with_all = ["fighter", "against", "matches"])]
    season: bool,
    /// Who plays both sides
    #[arg(long, value_name = "PLAYER", default_value = "computer", value_parser = ["computer", "baseline", "random"], conflicts_with_all = ["fighter", "against", "season"])]
    player: String,
    /// Give both seats the usual standing orders
    #[arg(long)]
    orders: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(library: &Library, arguments: &Arguments) -> Result {
    let ruleset = &library.games.id(&arguments.ruleset, arguments.with.iter().map(String::as_str))?;
    let library = &*library.of_game(ruleset)?;
    let field = match (&arguments.fighter, &arguments.against) {
        (Some(typed), _) => Field::Gauntlet(named("fighter", typed, library.fighter_names(Some(ruleset)))?),
        (_, Some(player)) => Field::Mirror(player.parse::<Player>()?),
        _ => Field::Open(arguments.player.parse()?),
    };
    let seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let orders = if arguments.orders { Orders::USUAL } else { Orders::default() };
    let simulation = Simulation { library, ruleset, field, seed, orders };
    let bar = ProgressBar::new(arguments.matches)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left")?);
    let mut outcome = None;
    let duels: Option<Vec<_>> = if arguments.season {
        let played = |all| {
            bar.set_length(all as u64);
            bar.inc(1);
        };
        simulation.season(played).map(|season| {
            outcome = Some((season.champion, season.scenes));
            season.duels
        })
    } else {
        (0..arguments.matches)
            .into_par_iter()
            .map(|number| simulation.duel(number).inspect(|_| bar.inc(1)))
            .collect()
    };
    bar.finish_and_clear();
    let summary = Summary::of(&duels.ok_or("that ruleset has too few fighters or arenas to simulate")?);
    let mut json = serde_json::to_value(&summary)?;
    json["seed"] = seed.into();
    let mut text = table(&summary, seed);
    if let Some((champion, scenes)) = outcome {
        text += &format!("\n{champion} is the Grand Champion.");
        (json["champion"], json["scenes"]) = (champion.into(), scenes.into());
    }
    Ok(writeln!(io::stdout(), "{}", if arguments.json { format!("{json:#}") } else { text })?)
}

fn named<'a>(what: &str, typed: &str, known: Vec<&'a str>) -> Result<&'a str> {
    let known: Vec<_> = known.into_iter().map(|name| (name, name)).collect();
    let denial = |miss| view::markdown::plain(&Denial::NoSuch { what: what.to_owned(), miss }.words());
    Ok(names::find(typed, &known).map_err(denial)?)
}

fn table(summary: &Summary, seed: u64) -> String {
    let mut records: Vec<_> = summary.records.iter().collect();
    records.sort_by(|(_, a), (_, b)| b.share().total_cmp(&a.share()));
    let width = records.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let mut lines = vec![format!("{:width$}    wins    95% interval   duels", "")];
    for (name, rate) in records {
        let [share, low, high] = [rate.share(), rate.low, rate.high].map(|share| share * 100.0);
        lines.push(format!("{name:width$}  {share:5.1}%  {low:5.1} to {high:5.1}  {:6}", rate.duels));
    }
    let attacks = summary
        .hand_offs_per_plain_attack
        .iter()
        .map(|(hand_offs, count)| format!("{count} took {hand_offs}"));
    let attacks = Some(view::markup::list(attacks, "and"))
        .filter(|all| !all.is_empty())
        .map(|all| format!(" Of attacks with no invoke, {all}."));
    lines.extend([
        format!("\n{} matches with seed {seed}, of which {} finished.", summary.matches, summary.finished),
        format!("Exchanges: median {}, and 95% within {}.", summary.median_exchanges, summary.p95_exchanges),
        format!("Hand-offs: median {} a duel.{}", summary.median_hand_offs, attacks.unwrap_or_default()),
    ]);
    lines.join("\n")
}
