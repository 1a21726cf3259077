# Model-written. "De" stands only before a consonant.
title: French streets
templates:
  "{way} du {one}": 3
  "{way} de la {other}": 3
  "{way} des {several}": 3
  "{way} {first} {family}": 3
  "{way} de {town}": 2
parts:
  way: {Rue: 12, Avenue: 2, Boulevard: 0.5, Impasse: 0.5, Place: 0.5, Allée: 0.5, Chemin: 0.5}
  first: [Albert, André, Anne, Camille, Charles, Claude, Émile, Eugène, Gaston, Georges, Henri,
    Jacques, Jean, Jeanne, Jules, Léon, Louis, Louise, Lucie, Marcel, Marie, Paul, Pierre, Simone,
    Victor]
  one: [Bac, Bois, Calvaire, Canal, Château, Clos, Colombier, Commerce, Couvent, Faubourg, Four,
    Lac, Lavoir, Levant, Marché, Moulin, Parc, Phare, Pont, Port, Pressoir, Prieuré, Puits, Rempart,
    Renard, Soleil, Stade, Temple, Verger, Vieux-Port]
  other: [Butte, Carrière, Chapelle, Citadelle, Colline, Croix, Fontaine, Forêt, Forge, Gare,
    Grange, Lanterne, Liberté, Mairie, Monnaie, Paix, Plaine, Poste, Prairie, République, Rivière,
    Roche, Source, Tour, Tuilerie, Vallée, Victoire, Vigne]
  several: [Acacias, Alouettes, Amandiers, Artisans, Bleuets, Bouchers, Capucins, Carmes, Cerisiers,
    Champs, Chênes, Dames, Écoles, Érables, Glycines, Hirondelles, Jardins, Lilas, Marronniers,
    Martyrs, Mésanges, Noyers, Oliviers, Orfèvres, Ormes, Peupliers, Platanes, Potiers, Rosiers,
    Saules, Tanneurs, Tilleuls, Tisserands, Violettes]
  family: {style: surname/french, regex: "\\w+"}
  town: {style: place/france, regex: "[bcdfgjklmnpqrstv]\\w+", exclude: "^les?$"}
