//! What a primary check's Star Power can change in the technique itself.

use crate::rules::paper::{Battle, Bought, Deed, Mechanic, Refusal, Shop, Work};

impl Battle {
    /// Its statuses are yet to come, from its secondary check.
    pub(super) fn deepen_ahead(&self, shop: &mut Shop, size: u32) -> Result<Bought, Refusal> {
        let has_a_status =
            matches!(&shop.work, Work::Primary(technique, ..) if self.rules.has(technique, Mechanic::Status));
        has_a_status.then_some(()).ok_or(Refusal::Useless)?;
        shop.deed.payload.deepened += size;
        Ok(Bought::Plain)
    }

    /// Adds a trait that changes whom it strikes. Damage that was bought before stays, on the first strike.
    pub(super) fn spread_with(&self, shop: &mut Shop, mechanic: Mechanic) -> Result<Bought, Refusal> {
        let Shop { deed, work: Work::Primary(technique, target, grades), .. } = shop else {
            return Err(Refusal::Useless);
        };
        let (rules, force) = (&self.rules, self.force(deed.by, *grades));
        let id = rules
            .trait_ids()
            .find(|&id| rules.trait_rule(id).does == Some(mechanic))
            .ok_or(Refusal::Useless)?;
        let plain = self.blow(deed.by, technique, *target, force);
        technique.add(rules.take(id, 1));
        rules.clash(technique).map_or(Ok(()), |pair| Err(Refusal::Clash(pair)))?;
        let mut wider = self.blow(deed.by, technique, *target, force);
        (deed.targets == plain.targets && wider.targets.len() > plain.targets.len())
            .then_some(())
            .ok_or(Refusal::Useless)?;
        let damage = |deed: &Deed| deed.strikes.iter().map(|strike| strike.raw).sum::<u32>();
        wider.strikes.iter_mut().take(1).for_each(|first| first.raw += damage(deed) - damage(&plain));
        deed.payload.is_direct &= wider.payload.is_direct;
        (deed.targets, deed.strikes) = (wider.targets, wider.strikes);
        Ok(Bought::Plain)
    }
}
