//! Which part of the table serves each command and each kind of button.

use super::transaction::Handler;
use super::{Input, Reply, Result};
use crate::address::{Address, Erasure, Hand, Improvisation};
use crate::commands::{Command, Does, Options};
use crate::view::{self, Denial};

impl Handler<'_> {
    pub fn serve(&mut self) -> Result<Reply> {
        match &self.request.input {
            Input::Command(command, options) => self.command(command, options),
            Input::Press(control) | Input::Submit(control, _) => {
                self.press(control.address.clone().ok_or(Denial::Unreadable)?)
            }
        }
    }

    fn command(&mut self, command: &Command, options: &Options) -> Result<Reply> {
        match command.does {
            does if does.is_for_referees() => self.must_be_gm_here()?,
            does if does.is_for_gms() => self.must_be_server_gm()?,
            _ => {}
        }
        match command.does {
            does @ Does::Rule(_) if let Some(what) = Improvisation::of(does) => {
                self.improvise(self.match_here()?, what, options)
            }
            Does::Make(make) => self.make_command(make, options, None),
            Does::Play(verb) => self.play_command(verb, Hand::Anyone, options),
            Does::Rule(verb) => self.play_command(verb, Hand::Gm, options),
            Does::Roll => self.roll(options),
            Does::ForgetMe => self.warn_of_erasure(Erasure::Person),
            Does::ForgetServer => self.warn_of_erasure(Erasure::Server),
            Does::Season(does) => self.season_command(does, options),
            Does::Campaign(does) => self.campaign_command(does, options),
            Does::Status => self.status(),
            Does::Sheet => self.sheet(options),
            Does::Challenge => self.challenge(options),
            Does::StartMatch => self.start_match(options),
            Does::PickGame => self.pick_game(options),
            Does::EndMatch => self.end_match(options),
            Does::OpenPoll => self.open_poll(options),
            Does::ClosePoll => self.close_poll(options),
            Does::Tally => self.tally(options),
            Does::ActFor => self.act_for(options),
            Does::Replace => self.replace(options),
            Does::Undo => self.undo(),
            Does::RemoveFile => self.remove_file(options),
            Does::DownloadFile => self.download_file(options),
            Does::ListFiles => self.list_files(0),
            Does::Setup => self.setup(options),
            Does::SetPace => self.set_pace(options),
            Does::Practice => self.practise(options),
            Does::Orders => self.orders(options),
            Does::Away => self.away(options),
            Does::Waiting => self.waiting(),
            Does::Say => self.narrate(self.match_here()?, None),
            Does::TakeBack => self.take_back(self.match_here()?),
            Does::Edit => self.edit_command(options),
            Does::AddToStory => self.add_to_story(options),
            Does::Log => self.log(options),
            Does::Follow => self.follow_command(options),
            Does::Help => self.help(options),
            Does::Rules => self.rules(options.text("topic").as_deref()),
            Does::AddEvent => self.improvise(self.match_here()?, Improvisation::Event, options),
            // Their work is done away from the database, so they are served apart.
            Does::Estimate | Does::SetLook | Does::AddFile => Err(Denial::Unreadable.into()),
        }
    }

    fn press(&mut self, address: Address) -> Result<Reply> {
        match address {
            Address::Play(play) => self.play_press(play),
            // It is done in pieces, so it is served apart.
            Address::Forget(_) => Err(Denial::Unreadable.into()),
            Address::Privacy => self.tell(view::privacy(self.tx.libraries.host.privacy.as_deref())),
            Address::Season(season, press) => self.season_press(season, press),
            Address::Campaign(campaign, press) => self.campaign_press(campaign, press),
            Address::Secret(roll) => self.open_secret(roll),
            Address::Making(making) => self.making_press(&making),
            Address::EditCharacter(name) => self.edit_in_builder(Some(name), false, None),
            Address::Build(advance) => self.build_for(advance),
            Address::Improvise { game, what } => self.improvise_press(game, what),
            Address::GameMenu(change) => self.change_game(&change),
            Address::Npcs { game, page } => self.list_npcs(game, page),
            Address::Npc { game, name } => self.bring_npc(game, name),
            Address::Advance(advance) => self.advance(advance),
            Address::More { game, page } => self.more(game, page),
            Address::Sheet { game, seat, page } => self.seat_sheet(game, seat, page),
            Address::Fighter { page, name } => self.roster_sheet(&name, page),
            Address::Narrate(game) => self.narrate(self.load_match(game)?, None),
            Address::NarrateRecord { game, record } => self.narrate(self.load_match(game)?, Some(record)),
            Address::Details { game, record, page } => {
                self.tell(self.tx.details(&self.load_match(game)?, record, page)?)
            }
            Address::Undo { game, step } => self.press_undo(game, step),
            Address::Passages { game, page } => self.list_passages(&self.load_match(game)?, page),
            Address::Edit { game, passage } => self.edit_press(game, passage),
            Address::Orders(change) => self.set_orders(change),
            Address::Absence { game, seat, remedy } => self.remedy_absence(game, seat, remedy),
            Address::Log { game, page } => self.read_story(game, Some(page)),
            Address::Export { game, format } => self.download_story(game, format),
            Address::Chapter(game, press) => self.chapter_press(game, press),
            Address::Follow { follows, name } => self.follow(&name, follows),
            Address::Help(audience) => self.help_for(Some(audience)),
            Address::Rules(topic) => self.rules(Some(&topic)),
            Address::Vote { poll, place } => self.vote(poll, place),
            Address::Accept { challenge, fighter } => self.accept(challenge, &fighter),
            Address::Fighters { challenge, page } => self.more_fighters(challenge, page),
            Address::Roster(page) => self.list_files(page),
            Address::Decline(challenge) => self.decline(challenge),
            Address::Consent { proposal, given } => self.consent(proposal, given),
        }
    }
}
