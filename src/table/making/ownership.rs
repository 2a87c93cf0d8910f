//! A player's own characters: who may play one, and deleting one.

use crate::commands::Options;
use crate::content::Kind;
use crate::store::FileName;
use crate::table::setup::lineup::named;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{self, MakingDenial};

impl Handler<'_> {
    pub fn own_characters(&self) -> Result<Vec<FileName>> {
        let own = self.tx.db.owners(self.server()?)?.into_iter().filter(|&(_, owner)| owner == self.user());
        Ok(own.map(|(name, _)| FileName { kind: Kind::Fighter.noun().to_owned(), name }).collect())
    }

    /// A GM can seat any character.
    pub fn must_not_be_anothers(&self, character: &str) -> Result<()> {
        match self.tx.db.owner(self.server()?, character)? {
            Some(owner) if owner != self.user() && !self.is_server_gm()? => {
                Err(MakingDenial::Theirs(character.to_owned(), owner).into())
            }
            _ => Ok(()),
        }
    }

    /// Its file is handed back, so there is nothing to confirm.
    pub fn delete_character(&self, options: &Options) -> Result<Reply> {
        let own = self.own_characters()?;
        let names: Vec<_> = own.iter().map(|file| file.name.as_str()).collect();
        let name = named("character of yours", &options.text("name").unwrap_or_default(), &names)?;
        if !crate::names::same(&name, &options.text("name").unwrap_or_default()) {
            return Err(MakingDenial::WholeName(name).into());
        }
        let file = FileName { kind: Kind::Fighter.noun().to_owned(), name };
        let (text, keepers, server) = (self.text_of(&file)?, self.keepers(&file.name)?, self.server()?);
        self.tx.db.set_file(server, self.request.id, &file, None)?;
        self.tx.db.save_look(server, &file.name, &Default::default())?;
        Ok(Reply::File(
            view::character_deleted(&file.name, &keepers),
            vec![view::file_download(&file, text).1],
        ))
    }
}
