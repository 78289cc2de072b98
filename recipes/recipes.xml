<?xml version='1.0' encoding='UTF-8'?>
<!-- By the Wikibooks Cookbook's contributors, CC BY-SA 4.0: see README.md. -->
<recipes>
  <recipe id="1">
    <title>Sylheti Biryani</title>
    <ingredients>
      <ingredient>2 cups Basmati rice</ingredient>
      <ingredient>1 onion, thinly sliced</ingredient>
      <ingredient>1 tablespoon ghee</ingredient>
      <ingredient>¼ teaspoon whole cumin seeds</ingredient>
      <ingredient>½ tablespoon ginger-garlic paste</ingredient>
      <ingredient>4 green cardamom pods</ingredient>
      <ingredient>1-inch cinnamon stick, broken into pieces</ingredient>
      <ingredient>2 bay leaves</ingredient>
      <ingredient>5 cloves</ingredient>
      <ingredient>6 black peppercorns</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>4–5 green chiles</ingredient>
      <ingredient>1 teaspoon Kewra water (pandan flower extract)</ingredient>
      <ingredient>1 teaspoon rose water</ingredient>
      <ingredient>Your choice of meat (e.g. chicken, lamb, or beef)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="2">
    <title>Malawach (Flaky Flatbread)</title>
    <ingredients>
      <ingredient>1 kg white all-purpose wheat flour</ingredient>
      <ingredient>½ cup white granulated sugar</ingredient>
      <ingredient>2 tsp dried yeast</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>2–3 cups lukewarm water (or such as is sufficient for kneading dough)</ingredient>
      <ingredient>Vegetable oil (sufficient for lining skillet)</ingredient>
      <ingredient>200 g melted butter or margarine</ingredient>
    </ingredients>
  </recipe>
  <recipe id="3">
    <title>Date Squares</title>
    <ingredients>
      <ingredient>1 ½ cup (360 g) rolled oats</ingredient>
      <ingredient>1 cup (240 g) brown sugar (packed)</ingredient>
      <ingredient>1 ½ cup (260 g) all-purpose flour</ingredient>
      <ingredient>1 teaspoon baking soda</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>1 cup of melted butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="4">
    <title>Sandwich Layer-Cake</title>
    <ingredients>
      <ingredient>3–4 eggs</ingredient>
      <ingredient>1 kg (~2.25 lbs) shrimp with shells on</ingredient>
      <ingredient>4.5 dl (450 ml / 1 pint) cottage cheese</ingredient>
      <ingredient>4 dl (400 ml) mayonnaise</ingredient>
      <ingredient>1 dl (100 ml) sour cream</ingredient>
      <ingredient>2 loaves white sandwich bread</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Black pepper</ingredient>
      <ingredient>Sprigs of dill or slices of lemon or lime for garnish</ingredient>
      <ingredient>Chopped dill or parsley for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="5">
    <title>Smoking Shrimp Creole</title>
    <ingredients>
      <ingredient>1 teaspoon canola oil</ingredient>
      <ingredient>¾ cup chopped onion</ingredient>
      <ingredient>1 small seeded green bell pepper</ingredient>
      <ingredient>1 small celery rib, thinly sliced</ingredient>
      <ingredient>2 teaspoons finely chopped garlic</ingredient>
      <ingredient>1 can (14 ounces) crushed tomatoes</ingredient>
      <ingredient>2 bay leaf</ingredient>
      <ingredient>1 teaspoon ground paprika</ingredient>
      <ingredient>¼–½ ground chipotle chili</ingredient>
      <ingredient>¾ pound small or medium shrimp, shelled</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Freshly-ground black pepper</ingredient>
      <ingredient>2 cups cooked long-grain brown rice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="6">
    <title>Chocolate Orange Hot Cross Bun Trifle</title>
    <ingredients>
      <ingredient>½ cup (150 g/5.3 oz) marmalade</ingredient>
      <ingredient>4 cups (1 kg/2.2 lb) fresh custard</ingredient>
      <ingredient>6 chocolate and salted caramel hot cross buns, 2 split into halves and 4 torn into pieces</ingredient>
      <ingredient>1¼ cups (310 ml/10 fl oz) heavy cream</ingredient>
      <ingredient>4 large oranges, zested and split into segments</ingredient>
      <ingredient>3 tablespoons superfine sugar</ingredient>
      <ingredient>½ teaspoon ground cinnamon</ingredient>
      <ingredient>3 tablespoons water</ingredient>
      <ingredient>4 tablespoons chocolate-flavored dessert sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="7">
    <title>Coffee Concentrate</title>
    <ingredients>
      <ingredient>1 pound ground coffee OR coffee and chicory blend</ingredient>
      <ingredient>3.5 quarts mineral water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="8">
    <title>Simple Buttercream</title>
    <ingredients>
      <ingredient>200 g (1 cup) unsalted butter, softened</ingredient>
      <ingredient>5 ml (1 tsp) vanilla extract</ingredient>
      <ingredient>450 g (4 cups) sifted powdered sugar</ingredient>
      <ingredient>30 ml (2 tbsp) milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="9">
    <title>Roast Turkey with Stuffing</title>
    <ingredients>
      <ingredient>4 cups crumbled cornbread</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 teaspoon freshly-ground black pepper</ingredient>
      <ingredient>2 teaspoons dried/rubbed sage</ingredient>
      <ingredient>1 cup dried apples, diced</ingredient>
      <ingredient>¾ cup walnuts, roughly chopped</ingredient>
      <ingredient>1 cup buttermilk</ingredient>
      <ingredient>¼ cup dried cherries, stemmed and finely chopped</ingredient>
      <ingredient>8 egg yolks, beaten</ingredient>
      <ingredient>1 stick butter, softened and whipped</ingredient>
      <ingredient>2 ½ cups shredded cooked chicken or turkey</ingredient>
    </ingredients>
  </recipe>
  <recipe id="10">
    <title>Bengal Potatoes</title>
    <ingredients>
      <ingredient>Ghee or oil</ingredient>
      <ingredient>2 teaspoons panch puran</ingredient>
      <ingredient>Approximately potatoes, unpeeled and cut into chunks</ingredient>
      <ingredient>Ground turmeric</ingredient>
      <ingredient>Chile powder (preferably not too hot—e.g. Kashmiri chile )</ingredient>
    </ingredients>
  </recipe>
  <recipe id="11">
    <title>Traditional Pilau Rice</title>
    <ingredients>
      <ingredient>425 ml basmati rice</ingredient>
      <ingredient>1 medium onion or ½ large onion, peeled and finely chopped</ingredient>
      <ingredient>1–2 cloves of garlic</ingredient>
      <ingredient>Garam masala spice mixture</ingredient>
      <ingredient>1 tsp ground cumin</ingredient>
      <ingredient>1½ tsp ground coriander</ingredient>
      <ingredient>250 g minced meat (lamb or mutton are most common, but you could use beef or imitation meat).</ingredient>
      <ingredient>400 g tinned chickpeas (240 g drained weight)</ingredient>
      <ingredient>1 large tomato, diced, or 1 dozen cherry tomatoes, cut into eighths</ingredient>
      <ingredient>Frozen petits pois (optional)</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Oil (use sunflower oil or a similar vegetable oil without a strong taste) or ghee</ingredient>
      <ingredient>575 ml water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="12">
    <title>Cola III</title>
    <ingredients>
      <ingredient>¾ tsp (3.75 ml) 150+ proof unflavored food-grade spirit OR a mixture of ½ tsp (2.5 ml) water with ¼ tsp (1.25 ml) food-grade gum arabic</ingredient>
      <ingredient>1 drop petit grain (lemon leaf and twig oil)</ingredient>
      <ingredient>2 drops coriander oil</ingredient>
      <ingredient>2 drops nutmeg oil</ingredient>
      <ingredient>4 drops cinnamon oil</ingredient>
      <ingredient>5 drops orange oil</ingredient>
      <ingredient>6 drops lemon oil</ingredient>
      <ingredient>¼ tsp (0.75 ml) phosphoric acid</ingredient>
      <ingredient>¾ tsp (3.75 ml) caramel color</ingredient>
      <ingredient>¾ tsp (3.75 ml) strained lime juice</ingredient>
      <ingredient>10 fl oz (300 ml) water</ingredient>
      <ingredient>10 fl oz (300 ml) white sugar</ingredient>
      <ingredient>25 mg caffeine (optional)</ingredient>
      <ingredient>Carbonated water as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="13">
    <title>Potato Curry (Aloo Masala)</title>
    <ingredients>
      <ingredient>1 tablespoon oil</ingredient>
      <ingredient>½ teaspoon mustard seed</ingredient>
      <ingredient>½ tablespoon chana dhal (optional)</ingredient>
      <ingredient>5 curry leaves</ingredient>
      <ingredient>1 medium onion, chopped thin</ingredient>
      <ingredient>4-5 split green chillies</ingredient>
      <ingredient>4 large potatoes, cubed and par-boiled</ingredient>
      <ingredient>1 pinch of turmeric powder</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="14">
    <title>Egg Noodles I</title>
    <ingredients>
      <ingredient>3 whole eggs</ingredient>
      <ingredient>⅛ teaspoon salt</ingredient>
      <ingredient>½ cup (120 ml) wine</ingredient>
      <ingredient>1 Tablespoon olive oil</ingredient>
      <ingredient>3 cups (700 g) flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="15">
    <title>Yoda Soda</title>
    <ingredients>
      <ingredient>1 cup Mountain Dew soda (or any yellowish-green soda you like)</ingredient>
      <ingredient>2 scoops vanilla ice cream</ingredient>
      <ingredient>1 pinch of chocolate sprinkles</ingredient>
    </ingredients>
  </recipe>
  <recipe id="16">
    <title>Tomato Pasta</title>
    <ingredients>
      <ingredient>300 g (10 oz) large pasta spirals (dry)</ingredient>
      <ingredient>2 tbsp extra-virgin olive oil, more if you like it</ingredient>
      <ingredient>2 large garlic cloves, crushed and finely chopped, more if you like it</ingredient>
      <ingredient>4 large ripe tomatoes, well-chopped, seeds and skin included (remove the seeds and skin if you like, but it isn't mandatory.)</ingredient>
      <ingredient>1 handful of well-torn basil leaves</ingredient>
      <ingredient>Salt, to taste</ingredient>
      <ingredient>Pepper, to taste</ingredient>
      <ingredient>4 tbsp freshly, finely grated Parmesan-style cheese (Parmigiano Reggiano recommended!)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="17">
    <title>California Fusion Peach Salsa</title>
    <ingredients>
      <ingredient>2 cans (30 oz) peaches, drained and chopped</ingredient>
      <ingredient>2 green onions, sliced thin, including tops</ingredient>
      <ingredient>2 tablespoons lime juice</ingredient>
      <ingredient>2 teaspoons chopped fresh cilantro</ingredient>
      <ingredient>2 teaspoons garlic chili sauce</ingredient>
      <ingredient>½ teaspoon five spice powder</ingredient>
      <ingredient>¼ teaspoon white pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="18">
    <title>Bread Pudding</title>
    <ingredients>
      <ingredient>6 slices of bread, with or without crusts. Slightly stale or new bread is acceptable.</ingredient>
      <ingredient>30 g (2 tbsp) butter, melted</ingredient>
      <ingredient>80 g (½ cup) raisins (optional)</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>150 g (¾ cup) white granulated sugar</ingredient>
      <ingredient>475 ml (2 cups) milk</ingredient>
      <ingredient>2 g (1 tsp) ground cinnamon</ingredient>
      <ingredient>5 ml (1 tsp) vanilla extract</ingredient>
    </ingredients>
  </recipe>
  <recipe id="19">
    <title>Ginger Pancakes</title>
    <ingredients>
      <ingredient>1 cup all-purpose bleached flour</ingredient>
      <ingredient>2 teaspoons sugar</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>1 teaspoon ground ginger</ingredient>
      <ingredient>¾ cup buttermilk</ingredient>
      <ingredient>¼ cup milk</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>2 tablespoon unsalted butter, melted</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>Vegetable oil for brushing griddle</ingredient>
      <ingredient>½ cup finely-chopped crystallized ginger</ingredient>
    </ingredients>
  </recipe>
  <recipe id="20">
    <title>Malvani Chicken Curry</title>
    <ingredients>
      <ingredient>8 green chillies, chopped</ingredient>
      <ingredient>2 tbsp ginger paste</ingredient>
      <ingredient>2 tbsp garlic paste</ingredient>
      <ingredient>800 g (1.8 lb / 8 ea.) medium-sized pieces of chicken</ingredient>
      <ingredient>2 tbsp oil</ingredient>
      <ingredient>1 fresh coconut, flesh grated</ingredient>
      <ingredient>4 onions, chopped</ingredient>
      <ingredient>1 tsp chilli powder</ingredient>
      <ingredient>½ tsp turmeric</ingredient>
      <ingredient>2 tsps garam masala</ingredient>
      <ingredient>2 tsps Malvani Special Masala</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Finely-chopped coriander leaves for garnishing</ingredient>
    </ingredients>
  </recipe>
  <recipe id="21">
    <title>Deviled Eggs</title>
    <ingredients>
      <ingredient>6 Large Hard-boiled eggs, halved lengthwise (if not already prepared, add 10-15 mins to prep time.)</ingredient>
      <ingredient>3 tbsps of mayonnaise or creamy salad dressing</ingredient>
      <ingredient>1 tbsp of granulated sugar</ingredient>
      <ingredient>1 tsp of mustard</ingredient>
      <ingredient>1 tsp of vinegar</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>Paprika (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="22">
    <title>Reuben Sandwich</title>
    <ingredients>
      <ingredient>½ lb (225 g) sliced corned beef (or try using pastrami)</ingredient>
      <ingredient>¼ cup (60 ml) drained sauerkraut</ingredient>
      <ingredient>2 tbsp chopped sweet onion</ingredient>
      <ingredient>2 tbsp creamy Russian dressing</ingredient>
      <ingredient>2 slices rye bread (or use sourdough bread in case of rye allergy)</ingredient>
      <ingredient>1–3 slices Swiss cheese</ingredient>
      <ingredient>Chopped parsley</ingredient>
      <ingredient>1 tbsp butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="23">
    <title>Quick and Easy Beef Stroganoff</title>
    <ingredients>
      <ingredient>2 packages (around 1.5–2 lb / 750–1000 g) bite-size beef</ingredient>
      <ingredient>1 can (8 oz / 250 g) cream of mushroom soup</ingredient>
      <ingredient>½ can (4 oz / 125 ml) beef broth</ingredient>
      <ingredient>1 tub (8 oz / 250 g) sour cream</ingredient>
      <ingredient>1 bag (16 oz / 500 g) egg noodles</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="24">
    <title>Percolator Punch</title>
    <ingredients>
      <ingredient>2¼ cups pineapple juice</ingredient>
      <ingredient>2 cups cranberry juice</ingredient>
      <ingredient>1¾ cups water</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>½ cup brown sugar</ingredient>
      <ingredient>1 tablespoon cloves</ingredient>
      <ingredient>1 tablespoon allspice</ingredient>
      <ingredient>3 sticks cinnamon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="25">
    <title>Potato-Chickpea Curry</title>
    <ingredients>
      <ingredient>1 small onion</ingredient>
      <ingredient>2 cloves of garlic</ingredient>
      <ingredient>Olive oil</ingredient>
      <ingredient>1 tbsp curry powder</ingredient>
      <ingredient>1 can coconut milk</ingredient>
      <ingredient>3 potatoes, chopped (Yukon gold are good, but use whatever you like)</ingredient>
      <ingredient>1 can chickpeas (unsalted, if available)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="26">
    <title>Whole Wheat Pancakes (Vegan)</title>
    <ingredients>
      <ingredient>2 cups whole wheat flour</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>2 tablespoons brown sugar or jaggery</ingredient>
      <ingredient>1 teaspoon cinnamon powder</ingredient>
      <ingredient>2 cups soy milk</ingredient>
      <ingredient>4 tablespoons oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="27">
    <title>Grenadine Soda</title>
    <ingredients>
      <ingredient>1 volume grenadine</ingredient>
      <ingredient>5 volumes cold carbonated water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="28">
    <title>Chicken Tikka Masala</title>
    <ingredients>
      <ingredient>675 g (1.5 lb) cooked Chicken Tikka</ingredient>
      <ingredient>2 tbsp mustard seed oil (see notes)</ingredient>
      <ingredient>4 large cloves of garlic, finely chopped</ingredient>
      <ingredient>200 g (7 oz) onions, finely chopped (optional)</ingredient>
      <ingredient>1 tin (28 oz) plum tomatoes, chopped</ingredient>
      <ingredient>1–4 chopped fresh green chiles (depending on strength of the chiles and the desired strength of the sauce)</ingredient>
      <ingredient>2 tbsp chopped fresh cilantro (coriander leaves)</ingredient>
      <ingredient>50 ml (4 fl oz) single cream</ingredient>
      <ingredient>1 tbsp malt vinegar or tamarind extract</ingredient>
      <ingredient>2 tbsp curry paste</ingredient>
      <ingredient>2 tbs&lt;nowiki/&gt;p tandoori masala paste</ingredient>
      <ingredient>1 tbs&lt;nowiki/&gt;p tomato paste</ingredient>
      <ingredient>1 tbs&lt;nowiki/&gt;p garam masala</ingredient>
    </ingredients>
  </recipe>
  <recipe id="29">
    <title>Hawthorn Tea</title>
    <ingredients>
      <ingredient>1 L water</ingredient>
      <ingredient>1 hawthorn tea bag</ingredient>
      <ingredient>1 one small sprig rosemary (just the leaves)</ingredient>
      <ingredient>1 one small sprig sage (just the leaves)</ingredient>
      <ingredient>7 thin slices of fresh ginger</ingredient>
      <ingredient>3 soupspoons sugar</ingredient>
      <ingredient>5 soupspoons lemon juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="30">
    <title>Brown Butter Toffee Chocolate Chip Cookies</title>
    <ingredients>
      <ingredient>¾ stick (90 g / 3 oz) unsalted butter</ingredient>
      <ingredient>¾ cup (140 g / 5 oz) lightly packed light brown sugar</ingredient>
      <ingredient>1 teaspoon kosher salt</ingredient>
      <ingredient>Water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="31">
    <title>Pashofa (Chickasaw Pork and Corn)</title>
    <ingredients>
      <ingredient>900 g (2 lb) of dried Pashofa (hominy) corn</ingredient>
      <ingredient>450 g (1 lb) cubed pork chops</ingredient>
    </ingredients>
  </recipe>
  <recipe id="32">
    <title>Succotash</title>
    <ingredients>
      <ingredient>2 quarts shelled lima beans</ingredient>
      <ingredient>24 ears of corn cut off the cob</ingredient>
      <ingredient>1 pound pickled pork (optional)</ingredient>
      <ingredient>2 tbsp sugar (optional)</ingredient>
      <ingredient>2 tbsp butter or olive oil (optional)</ingredient>
      <ingredient>Pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="33">
    <title>Pork Burritos with Green Pepper Sauce</title>
    <ingredients>
      <ingredient>1 tablespoon vegetable oil</ingredient>
      <ingredient>4 cloves garlic, minced</ingredient>
      <ingredient>1 large onion, chopped (~1 cup)</ingredient>
      <ingredient>1 jar (16 ounces) medium chunky salsa</ingredient>
      <ingredient>1 jar (16 ounces) mild chunky salsa</ingredient>
      <ingredient>1 cup water</ingredient>
      <ingredient>1 tablespoon lime juice</ingredient>
      <ingredient>1 bunch fresh cilantro, chopped (~1 cup)</ingredient>
      <ingredient>8 scallions, chopped (~1 cup)</ingredient>
      <ingredient>1 medium red pepper, chopped (~1 cup)</ingredient>
      <ingredient>¼ cup lemon pepper seasoning</ingredient>
      <ingredient>¼ tsp ground cumin</ingredient>
      <ingredient>¼ cup chili powder</ingredient>
      <ingredient>1 ea. (4 pounds) boneless pork loin roast, tied or netted</ingredient>
      <ingredient>1 can (4 ounces) diced green chiles</ingredient>
      <ingredient>12 ea. 10-inch flour tortillas</ingredient>
      <ingredient>8 ounces (~2 cups) shredded Monterey Jack cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="34">
    <title>Rocky Road Ice Cream</title>
    <ingredients>
      <ingredient>⅓ cup (50 g / 1.8 oz) unsweetened cocoa powder</ingredient>
      <ingredient>1 cup (200 g / 7.1 oz) white granulated sugar</ingredient>
      <ingredient>2 cups (500 ml / 1 US pint) milk</ingredient>
      <ingredient>1 tbsp vanilla extract</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>2 cups (450 ml / 15 oz) whipping cream</ingredient>
      <ingredient>1 oz (28 g) semisweet chocolate square</ingredient>
      <ingredient>1 cup (80 g / 2.8 oz) miniature marshmallows</ingredient>
      <ingredient>½ cup (40 g / 1.4 oz) chopped almonds or pecans</ingredient>
    </ingredients>
  </recipe>
  <recipe id="35">
    <title>Potato-Almond Milk</title>
    <ingredients>
      <ingredient>40 g almonds</ingredient>
      <ingredient>2 large white potatoes, peeled</ingredient>
      <ingredient>½ tsp vanilla</ingredient>
      <ingredient>3 tbsp maple syrup or honey</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>600 ml water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="36">
    <title>Eve's Pudding (Hartshorne)</title>
    <ingredients>
      <ingredient>200 g (7.1 oz / 3 cups) fine breadcrumbs</ingredient>
      <ingredient>200 g (7.1 oz / 2 ea.) apples, roughly chopped</ingredient>
      <ingredient>200 g (7.1 oz / 2 cups) dried currants (raisins)</ingredient>
      <ingredient>200 g (7.1 oz) suet or butter</ingredient>
      <ingredient>170 g (6 oz / ¾ cup) white granulated sugar</ingredient>
      <ingredient>4 standard (200 g) eggs</ingredient>
      <ingredient>2 teaspoons ground nutmeg</ingredient>
      <ingredient>2 lemons, zested and juiced</ingredient>
      <ingredient>Flour, extra</ingredient>
      <ingredient>Butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="37">
    <title>Flan Patissier</title>
    <ingredients>
      <ingredient>500 ml whole milk</ingredient>
      <ingredient>150 g white granulated sugar or 10 tablespoons fructose</ingredient>
      <ingredient>80 g (8 tablespoons) cornstarch</ingredient>
      <ingredient>3 whole eggs</ingredient>
      <ingredient>1 tablespoon vanilla extract</ingredient>
      <ingredient>200 g puff pastry, rolled to 3–6 mm thick</ingredient>
    </ingredients>
  </recipe>
  <recipe id="38">
    <title>Hominy Grits</title>
    <ingredients>
      <ingredient>5 cups water</ingredient>
      <ingredient>1 cup hominy grits</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
      <ingredient>1 tablespoon honey, brown sugar, or maple syrup (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="39">
    <title>Madeleines</title>
    <ingredients>
      <ingredient>4 eggs</ingredient>
      <ingredient>100 g white granulated sugar</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>100 g all-purpose flour</ingredient>
      <ingredient>1 teaspoon baking powder</ingredient>
      <ingredient>grated zest of 1 lemon</ingredient>
      <ingredient>75 g melted butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="40">
    <title>Seafood Cocktail Sauce</title>
    <ingredients>
      <ingredient>½ cup ketchup</ingredient>
      <ingredient>½ cup Heinz Chili Sauce (optional, and can be substituted with ketchup)</ingredient>
      <ingredient>1 tbsp lemon juice</ingredient>
      <ingredient>1 tsp Worcestershire sauce</ingredient>
      <ingredient>~¼ tsp Tabasco sauce</ingredient>
      <ingredient>1 pinch coarsely ground black pepper</ingredient>
      <ingredient>2–3 tbsp prepared grated horseradish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="41">
    <title>Salade Frisee</title>
    <ingredients>
      <ingredient>16 cups (loosely packed) frisee</ingredient>
      <ingredient>About ½ cup Champagne Vinaigrette</ingredient>
      <ingredient>8 goat cheese cakes</ingredient>
      <ingredient>Crumbled crisp bacon pieces, for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="42">
    <title>Dalgona Coffee</title>
    <ingredients>
      <ingredient>2 tbsp instant coffee</ingredient>
      <ingredient>2 tbsp sugar</ingredient>
      <ingredient>2 tbsp warm water</ingredient>
      <ingredient>Milk</ingredient>
      <ingredient>Ice cubes (optional—you can omit if you're using hot milk if you prefer hot coffee)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="43">
    <title>Damper (Australian Campfire Bread)</title>
    <ingredients>
      <ingredient>1 large cup self-raising flour</ingredient>
      <ingredient>1 generous pinch salt</ingredient>
      <ingredient>scant ¼ cup water (more and it will be as tough as an old boot)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="44">
    <title>Cioppino (Italian Seafood Stew)</title>
    <ingredients>
      <ingredient>3 tablespoons olive oil</ingredient>
      <ingredient>1 large fennel bulb, thinly sliced</ingredient>
      <ingredient>6 ounces onion, chopped</ingredient>
      <ingredient>8 ounces of celery, chopped</ingredient>
      <ingredient>3 large shallots, chopped</ingredient>
      <ingredient>2 teaspoons salt</ingredient>
      <ingredient>4 large garlic cloves, finely chopped</ingredient>
      <ingredient>¾ teaspoon dried crushed red pepper flakes, plus more to taste</ingredient>
      <ingredient>6 ounces tomato paste</ingredient>
      <ingredient>2 pounds diced tomatoes</ingredient>
      <ingredient>1 ½ cups dry white wine</ingredient>
      <ingredient>5 cups water</ingredient>
      <ingredient>1 bay leaf</ingredient>
      <ingredient>2 pounds crabs (any type), cut into pieces</ingredient>
      <ingredient>2 pounds mussels, scrubbed and debearded</ingredient>
      <ingredient>1 pound scallops</ingredient>
      <ingredient>1 ½ pounds tilapia (or other white, firm-fleshed fish), cut into 2-inch chunks</ingredient>
      <ingredient>2 loaves of San Francisco sourdough bread or any other bread with a chewy crust</ingredient>
    </ingredients>
  </recipe>
  <recipe id="45">
    <title>Two-Ingredient Brownies</title>
    <ingredients>
      <ingredient>4 eggs</ingredient>
      <ingredient>1 cup (300 g / 10.5 oz) Nutella (or any chocolate hazelnut spread), plus extra for topping</ingredient>
    </ingredients>
  </recipe>
  <recipe id="46">
    <title>Flourless Chocolate Cake</title>
    <ingredients>
      <ingredient>½ cup (120 g) white granulated sugar</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>¾ cup (150 g) unsalted butter</ingredient>
      <ingredient>¾ cup (150 g) chocolate (suitable for melting)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="47">
    <title>Sweet Mole with Vanilla Bean Ice Cream</title>
    <ingredients>
      <ingredient>1 whole dried ancho chile</ingredient>
      <ingredient>¾ cups (4 ounces) piloncillo</ingredient>
      <ingredient>1 clove</ingredient>
      <ingredient>½ teaspoon ground cinnamon</ingredient>
      <ingredient>4 ounces semi-sweet dark chocolate bar, cut into pieces</ingredient>
      <ingredient>2 cups high-quality vanilla bean ice cream</ingredient>
    </ingredients>
  </recipe>
  <recipe id="48">
    <title>Frijoles Antioqueños (Colombian Bean Stew)</title>
    <ingredients>
      <ingredient>1 lb red or Cargamanto beans</ingredient>
      <ingredient>2 red tomatoes</ingredient>
      <ingredient>1 cup chopped scallions</ingredient>
      <ingredient>¼ cup oil</ingredient>
      <ingredient>2 tbsp cumin</ingredient>
      <ingredient>1 tbsp allspice</ingredient>
      <ingredient>6 cups water</ingredient>
      <ingredient>1 chicken broth cube</ingredient>
      <ingredient>1 large plantain</ingredient>
      <ingredient>½ lb flank steak, pork legs, or pork rinds (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="49">
    <title>Oral Rehydration Solution</title>
    <ingredients>
      <ingredient>1 liter clean water</ingredient>
      <ingredient>6 level teaspoons (~30 g) sugar</ingredient>
      <ingredient>½ level teaspoon (~3.5 g) table salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="50">
    <title>Steak Rub</title>
    <ingredients>
      <ingredient>½ cup () chili powder</ingredient>
      <ingredient>¼ cup () coarsely ground black pepper</ingredient>
      <ingredient>7 tbsp coarsely ground coriander seed</ingredient>
      <ingredient>3 tbsp garlic powder</ingredient>
      <ingredient>¼ cup () smoked paprika</ingredient>
      <ingredient>3 tbsp cayenne pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="51">
    <title>Fried Onion Blooms</title>
    <ingredients>
      <ingredient>2 huge onions, at least 4 inches (10 cm) across</ingredient>
      <ingredient>Oil for frying</ingredient>
      <ingredient>Beer batter</ingredient>
      <ingredient>Seasoned flour</ingredient>
      <ingredient>Sour cream chili sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="52">
    <title>Tagliatelle Bake</title>
    <ingredients>
      <ingredient>fresh tagliatelle pasta</ingredient>
      <ingredient>5 tablespoons olive oil</ingredient>
      <ingredient>1 onion, chopped</ingredient>
      <ingredient>½ carrot, chopped</ingredient>
      <ingredient>1 stick of celery, chopped</ingredient>
      <ingredient>minced beef</ingredient>
      <ingredient>1 handful of parsley, chopped</ingredient>
      <ingredient>⅜ cup () white wine</ingredient>
      <ingredient>tin chopped tomatoes</ingredient>
      <ingredient>1¾ cups () grated parmesan cheese</ingredient>
      <ingredient>of mozzarella</ingredient>
      <ingredient>¾ cup () cream</ingredient>
      <ingredient>Nutmeg</ingredient>
      <ingredient>A few basil leaves</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="53">
    <title>Tuna Fried Rice</title>
    <ingredients>
      <ingredient>1 cup basmati rice, prepared as a firm and dry pilav</ingredient>
      <ingredient>Olive oil</ingredient>
      <ingredient>1 medium red onion, finely chopped</ingredient>
      <ingredient>½ cup or more shredded cabbage</ingredient>
      <ingredient>1 handful of bean sprouts</ingredient>
      <ingredient>Red pepper paste</ingredient>
      <ingredient>Hot paprika</ingredient>
      <ingredient>1 tbsp miso</ingredient>
      <ingredient>½–¾ tbsp honey</ingredient>
      <ingredient>Tabasco to taste</ingredient>
      <ingredient>1 can good-quality tuna</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>Salt, if needed</ingredient>
      <ingredient>Chopped scallions</ingredient>
      <ingredient>Katsuobushi</ingredient>
    </ingredients>
  </recipe>
  <recipe id="54">
    <title>Fruity White Sangria</title>
    <ingredients>
      <ingredient>2 quarts pineapple-orange-guava juice</ingredient>
      <ingredient>2 cups fruity white wine</ingredient>
      <ingredient>¼ cup orange-flavored liqueur</ingredient>
      <ingredient>¼ cup white granulated sugar</ingredient>
      <ingredient>1 orange, thinly sliced</ingredient>
      <ingredient>1 lime, thinly sliced</ingredient>
      <ingredient>2 cups sliced strawberries</ingredient>
    </ingredients>
  </recipe>
  <recipe id="55">
    <title>Vegetable Party Sandwiches</title>
    <ingredients>
      <ingredient>1 envelope (¼ ounce) unflavored gelatin</ingredient>
      <ingredient>¼ cup cold water</ingredient>
      <ingredient>2 large carrots, grated very fine</ingredient>
      <ingredient>2 ribs celery, chopped very fine</ingredient>
      <ingredient>2 cucumbers, peeled, seeded and chopped fine</ingredient>
      <ingredient>1 small onion, minced</ingredient>
      <ingredient>1 tablespoon lemon juice</ingredient>
      <ingredient>1 pint mayonnaise, such as Hellmann's</ingredient>
      <ingredient>2 long square loaves white bread</ingredient>
    </ingredients>
  </recipe>
  <recipe id="56">
    <title>Mashed Pumpkin</title>
    <ingredients>
      <ingredient>1 small pumpkin</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>1 pinch of pepper</ingredient>
      <ingredient>About 1 tablespoon butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="57">
    <title>Waldorf Salad</title>
    <ingredients>
      <ingredient>1 large Granny Smith apple</ingredient>
      <ingredient>1 large Red Delicious apple</ingredient>
      <ingredient>1 tablespoon of lemon juice</ingredient>
      <ingredient>80 g (⅓ cup or 3 oz) raisins</ingredient>
      <ingredient>80 g (⅓ cup or 3 oz) chopped walnuts</ingredient>
      <ingredient>80 g (⅓ cup or 3 oz) chopped celery</ingredient>
      <ingredient>2 tablespoons mayonnaise</ingredient>
      <ingredient>1 tablespoon white granulated sugar</ingredient>
      <ingredient>6 large leaves lettuce</ingredient>
      <ingredient>10 halved maraschino cherries</ingredient>
    </ingredients>
  </recipe>
  <recipe id="58">
    <title>Adult Macaroni and Cheese</title>
    <ingredients>
      <ingredient>½ pound (227 g) elbow macaroni</ingredient>
      <ingredient>6 ounces (170 g) heavy cream</ingredient>
      <ingredient>½ tsp (2.5 ml) kosher salt, plus more for the water</ingredient>
      <ingredient>½ cup (60 g / 2.1 oz) grated Fontina</ingredient>
      <ingredient>½ cup (60 g / 2.1 oz) grated Gruyere</ingredient>
      <ingredient>½ cup (150 g / 5.3 oz) mascarpone cheese</ingredient>
      <ingredient>½ cup (150 g / 5.3 oz) cream cheese</ingredient>
      <ingredient>4 thin slices Swiss cheese, julienned</ingredient>
      <ingredient>1¼ sticks (150 g / 5.3 oz) unsalted butter, divided</ingredient>
      <ingredient>2 tbsp (30 ml) all-purpose flour</ingredient>
      <ingredient>1 tsp (5 ml) tabasco sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="59">
    <title>Beer Batter</title>
    <ingredients>
      <ingredient>1 cup cornstarch</ingredient>
      <ingredient>½ cup flour</ingredient>
      <ingredient>⅓ teaspoon garlic salt</ingredient>
      <ingredient>⅓ teaspoon paprika</ingredient>
      <ingredient>1/6 teaspoon salt</ingredient>
      <ingredient>1/6 teaspoon pepper</ingredient>
      <ingredient>8 ounces (225 ml) beer</ingredient>
    </ingredients>
  </recipe>
  <recipe id="60">
    <title>Hamburger</title>
    <ingredients>
      <ingredient>500 g (1.1 lb) minced / ground beef</ingredient>
      <ingredient>Herbs and spices (optional; see suggestions)</ingredient>
      <ingredient>Cheese (optional; see suggestions)</ingredient>
      <ingredient>Vegetables (lettuce, sprouts, tomato, onion etc; optional)</ingredient>
      <ingredient>1 hamburger bun per burger</ingredient>
    </ingredients>
  </recipe>
  <recipe id="61">
    <title>Portable Eggs Benedict</title>
    <ingredients>
      <ingredient>1 dash white vinegar</ingredient>
      <ingredient>2 large eggs</ingredient>
      <ingredient>1 pita</ingredient>
      <ingredient>2 tbsp cream cheese</ingredient>
      <ingredient>Smoked salmon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="62">
    <title>Pizza-Flavored Omelet</title>
    <ingredients>
      <ingredient>¼ cup tomato sauce</ingredient>
      <ingredient>Salt, pepper, and other seasonings to taste (see tips below)</ingredient>
      <ingredient>Cooking spray</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>2 tablespoons chopped green bell peppers</ingredient>
      <ingredient>2 tablespoons chopped mushrooms</ingredient>
      <ingredient>¼ cup shredded mozzarella cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="63">
    <title>Cherry-Berry Jumble Fruit Pie</title>
    <ingredients>
      <ingredient>1 cup canned sweet cherries with juice</ingredient>
      <ingredient>¾ cup white sugar</ingredient>
      <ingredient>2 tablespoons cornstarch</ingredient>
      <ingredient>1 tablespoon flour</ingredient>
      <ingredient>1¼ cups fresh blueberries</ingredient>
      <ingredient>½ cup raspberries</ingredient>
      <ingredient>¾ cup fresh blackberries</ingredient>
      <ingredient>1½ cups fresh strawberries, sliced</ingredient>
      <ingredient>2 tablespoons strawberry preserves</ingredient>
      <ingredient>1 tablespoon fresh lemon juice</ingredient>
      <ingredient>2 store-bought or homemade pie crusts</ingredient>
      <ingredient>1 tablespoon butter, melted</ingredient>
    </ingredients>
  </recipe>
  <recipe id="64">
    <title>Balsamic Glaze</title>
    <ingredients>
      <ingredient>¼ cup balsamic vinegar</ingredient>
      <ingredient>1 tablespoon honey, or to taste</ingredient>
      <ingredient>1 teaspoon minced garlic</ingredient>
      <ingredient>1 teaspoon minced peeled ginger</ingredient>
      <ingredient>1 teaspoon extra-virgin olive oil</ingredient>
      <ingredient>1 tomato, seeded and chopped</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Freshly-ground black pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="65">
    <title>Carrot and Raisin Salad</title>
    <ingredients>
      <ingredient>2 ea. (250 g / 8.8 oz) carrots, shredded</ingredient>
      <ingredient>½ cup (40 g / 1.4 oz) raisins</ingredient>
      <ingredient>1 lemon, zested and juiced</ingredient>
      <ingredient>1 orange, zested and juiced</ingredient>
      <ingredient>Sugar or honey to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="66">
    <title>Black Pepper Beef with Green Beans</title>
    <ingredients>
      <ingredient>2 lb green beans, ends snapped off and strings removed</ingredient>
      <ingredient>2 lb sirloin steak, fat trimmed</ingredient>
      <ingredient>½ cup soy sauce</ingredient>
      <ingredient>¼ cup cornstarch</ingredient>
      <ingredient>¼ cup rice wine or rice wine vinegar</ingredient>
      <ingredient>1 tbsp white granulated sugar</ingredient>
      <ingredient>2 tbsp ground pepper</ingredient>
      <ingredient>6 tbsp cooking oil</ingredient>
      <ingredient>½ cup water</ingredient>
      <ingredient>1 tbsp grated or ground ginger</ingredient>
      <ingredient>2 large onion, sliced</ingredient>
    </ingredients>
  </recipe>
  <recipe id="67">
    <title>Whole Wheat Irish Soda Bread</title>
    <ingredients>
      <ingredient>2 cups whole-wheat</ingredient>
      <ingredient>2 cups flour</ingredient>
      <ingredient>1 teaspoon baking soda</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>2 cups buttermilk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="68">
    <title>Gimbap</title>
    <ingredients>
      <ingredient>Yellow pickled daikon radish</ingredient>
      <ingredient>Spinach</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Sesame oil</ingredient>
      <ingredient>Sesame seeds</ingredient>
      <ingredient>Carrots</ingredient>
      <ingredient>Ground pepper</ingredient>
      <ingredient>Vegetable oil</ingredient>
      <ingredient>Eggs</ingredient>
      <ingredient>Steamed short-grain or sushi rice</ingredient>
      <ingredient>Gim seaweed</ingredient>
      <ingredient>Tuna, ham, sausage, or any other kind of cooked meat</ingredient>
    </ingredients>
  </recipe>
  <recipe id="69">
    <title>Oven-Roasted Potatoes</title>
    <ingredients>
      <ingredient>2 large potatoes</ingredient>
      <ingredient>2 tablespoons olive oil</ingredient>
      <ingredient>½ teaspoon thyme</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="70">
    <title>Honey Mustard Salad Dressing</title>
    <ingredients>
      <ingredient>1 tablespoon (15 ml) Dijon-style mustard</ingredient>
      <ingredient>2 tablespoons (30 ml) honey</ingredient>
      <ingredient>3 tablespoons (45 ml) lemon juice</ingredient>
      <ingredient>½ teaspoon (7.5 ml) salt</ingredient>
      <ingredient>½ teaspoon (7.5 ml) freshly-ground black pepper</ingredient>
      <ingredient>¾ cup 250 ml safflower oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="71">
    <title>Rhubarb Juice</title>
    <ingredients>
      <ingredient>2 lb (about 1 kg) tender rhubarb, chopped</ingredient>
      <ingredient>5 cups water</ingredient>
      <ingredient>¼ cup lemon juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="72">
    <title>Garlic Salt</title>
    <ingredients>
      <ingredient>1 volume of garlic powder</ingredient>
      <ingredient>3 volumes of fine salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="73">
    <title>Taco Soup</title>
    <ingredients>
      <ingredient>1 pound ground beef or turkey</ingredient>
      <ingredient>Vegetable oil</ingredient>
      <ingredient>2 cans (29 ounces) diced tomatoes</ingredient>
      <ingredient>2 cans (30.5 ounces) corn kernels</ingredient>
      <ingredient>2 cans (31 ounces) kidney, black, or pinto beans</ingredient>
      <ingredient>1 package (1 ounce / 3 tbsp) taco mix</ingredient>
      <ingredient>2 cups water</ingredient>
      <ingredient>Shredded Mexican-style cheese (optional)</ingredient>
      <ingredient>Tortilla chips (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="74">
    <title>Chocolate Chip Pancakes II</title>
    <ingredients>
      <ingredient>1 cup (140 g / 4.9 oz) all-purpose bleached flour</ingredient>
      <ingredient>2 teaspoons white granulated sugar</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>¾ cup (185 ml / 6.3 oz) buttermilk</ingredient>
      <ingredient>¼ cup (60 ml / 2 oz) milk</ingredient>
      <ingredient>1 standard (50 g) egg</ingredient>
      <ingredient>2 tablespoons unsalted butter, melted</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>vegetable oil for brushing griddle</ingredient>
      <ingredient>8 tablespoons miniature chocolate chips</ingredient>
    </ingredients>
  </recipe>
  <recipe id="75">
    <title>Balsamic Dressing</title>
    <ingredients>
      <ingredient>2 tablespoons aged balsamic vinegar</ingredient>
      <ingredient>6 tablespoons extra-virgin olive oil</ingredient>
      <ingredient>Kosher salt to taste</ingredient>
      <ingredient>Freshly-ground black pepper, to taste</ingredient>
      <ingredient>Assorted salad greens</ingredient>
    </ingredients>
  </recipe>
  <recipe id="76">
    <title>Rosemary Garlic Baked Potatoes</title>
    <ingredients>
      <ingredient>4 baking potatoes</ingredient>
      <ingredient>4 tbsp olive oil</ingredient>
      <ingredient>2–4 cloves garlic, chopped</ingredient>
      <ingredient>1 tsp dried, crushed rosemary</ingredient>
      <ingredient>¼ tsp salt</ingredient>
      <ingredient>⅛ tsp fresh ground pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="77">
    <title>Knoephla (Small Flour Dumplings)</title>
    <ingredients>
      <ingredient>2 cups (500 ml) all-purpose flour</ingredient>
      <ingredient>1 tsp (5 ml) baking powder</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>½ cup (250 ml) milk or water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="78">
    <title>Indian Mango, Chilli Powder, and Cumin Condiment (Chhundo)</title>
    <ingredients>
      <ingredient>1 kg (2.25 lbs) mangoes, deseeded</ingredient>
      <ingredient>2 tsp red chile powder</ingredient>
      <ingredient>2 tsp cumin powder</ingredient>
      <ingredient>25 g (4 tsp) salt</ingredient>
      <ingredient>2 tsp turmeric powder</ingredient>
      <ingredient>600 g (1.25 lbs) sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="79">
    <title>Ensalada Rusa (Uruguayan Potato Salad)</title>
    <ingredients>
      <ingredient>2 large potatoes, diced</ingredient>
      <ingredient>1 cup fresh peas</ingredient>
      <ingredient>2 carrots, diced</ingredient>
      <ingredient>½–¾ cup mayonnaise</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="80">
    <title>Hypotonic Sports Drink</title>
    <ingredients>
      <ingredient>450 ml water</ingredient>
      <ingredient>⅛ teaspoon (~0.7 g) table salt</ingredient>
      <ingredient>50 ml cordial (undiluted squash concentrate)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="81">
    <title>Rhubarb Fool</title>
    <ingredients>
      <ingredient>500 g fresh or frozen rhubarb</ingredient>
      <ingredient>4 dl water</ingredient>
      <ingredient>1 dl white granulated sugar</ingredient>
      <ingredient>3 tbsp potato starch</ingredient>
      <ingredient>Milk, or a mixture of milk and cream, for serving</ingredient>
    </ingredients>
  </recipe>
  <recipe id="82">
    <title>Common Sauce (Hartshorne)</title>
    <ingredients>
      <ingredient>Veal slices</ingredient>
      <ingredient>Ham slices</ingredient>
      <ingredient>2 onions</ingredient>
      <ingredient>2 parsnips</ingredient>
      <ingredient>2 cloves of garlic</ingredient>
      <ingredient>2 cloves</ingredient>
      <ingredient>500 ml broth</ingredient>
      <ingredient>175 ml white wine</ingredient>
      <ingredient>2 slices of lemon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="83">
    <title>Wild Spinach and Lemon Salad</title>
    <ingredients>
      <ingredient>Spinach</ingredient>
      <ingredient>Lemon or lime</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Sumak</ingredient>
      <ingredient>Black pepper</ingredient>
      <ingredient>Olive oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="84">
    <title>Bubble and Squeak</title>
    <ingredients>
      <ingredient>1 medium onion (optional), chopped</ingredient>
      <ingredient>1 tablespoon fat or oil</ingredient>
      <ingredient>Various cooked vegetables (e.g. potatoes, cabbage, carrots, peas, and/or Brussels sprouts)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="85">
    <title>Meatloaf V</title>
    <ingredients>
      <ingredient>1 can (400–425 g/14–15 oz) chickpeas or other beans</ingredient>
      <ingredient>400 g (14 oz) mixed ground beef and pork</ingredient>
      <ingredient>240 ml (1 cup) milk</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>¼ tsp ground black pepper</ingredient>
      <ingredient>1 Tbsp Worcestershire sauce</ingredient>
      <ingredient>¼ tsp garlic powder</ingredient>
      <ingredient>¼ tsp dried sage</ingredient>
      <ingredient>1 tsp Dijon or other prepared mustard</ingredient>
      <ingredient>75 g (¾ cup) rolled oats</ingredient>
      <ingredient>Tomato ketchup</ingredient>
    </ingredients>
  </recipe>
  <recipe id="86">
    <title>Chicken Soup I</title>
    <ingredients>
      <ingredient>Chicken thighs, boneless (easiest)</ingredient>
      <ingredient>Carrots, chopped into bite-sized chunks</ingredient>
      <ingredient>Celery, cross-cut into 5–10 mm slices</ingredient>
      <ingredient>Liquid chicken stock, or 2–3 vegetable stock cubes</ingredient>
      <ingredient>Dill (either dried dill leaf tips, or 1 bunch finely-chopped fresh dill)</ingredient>
      <ingredient>Water</ingredient>
      <ingredient>Salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="87">
    <title>Egg with Cabbage and Turkish Sausage</title>
    <ingredients>
      <ingredient>1–2 cups chopped cabbage</ingredient>
      <ingredient>2–3 eggs</ingredient>
      <ingredient>1 tbsp red pepper paste (like Korean gochujang or similar)</ingredient>
      <ingredient>1–2 tbsp olive oil</ingredient>
      <ingredient>Around ⅛–¼ cup water</ingredient>
      <ingredient>1 large tbsp peanut butter (organic peanut butter without added hydrogenated oils recommended)</ingredient>
      <ingredient>8–10 slices of sucuk (Turkish sausage)</ingredient>
      <ingredient>Tabasco (optional)</ingredient>
      <ingredient>Finely-chopped parsley or cilantro (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="88">
    <title>Maitorieska (Finnish Barley Flatbread)</title>
    <ingredients>
      <ingredient>250 ml (1 cup) cold milk</ingredient>
      <ingredient>⅓ teaspoon salt</ingredient>
      <ingredient>250–330 ml (1–1½ cups) barley flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="89">
    <title>Chunky Guacamole</title>
    <ingredients>
      <ingredient>3 ripe avocados</ingredient>
      <ingredient>2 tablespoons lime juice</ingredient>
      <ingredient>1 cup of salsa fresca</ingredient>
    </ingredients>
  </recipe>
  <recipe id="90">
    <title>Hummus with Sprouted Chickpea</title>
    <ingredients>
      <ingredient>2 cups chickpeas</ingredient>
      <ingredient>⅓ cup sesame seeds</ingredient>
      <ingredient>3 cloves garlic</ingredient>
      <ingredient>¼ white onion</ingredient>
      <ingredient>1 peeled lemon</ingredient>
      <ingredient>⅓ cup sun-dried tomato</ingredient>
      <ingredient>5 tablespoons agave syrup</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>3 tablespoons ground cumin</ingredient>
      <ingredient>3 tablespoons fresh parsley</ingredient>
      <ingredient>1 pinch paprika</ingredient>
      <ingredient>2 tablespoons olive oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="91">
    <title>Grenadine</title>
    <ingredients>
      <ingredient>½ cup (120 ml) pomegranate juice</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="92">
    <title>Sachertorte</title>
    <ingredients>
      <ingredient>6 eggs, separated</ingredient>
      <ingredient>½ cup (120 ml) white granulated sugar</ingredient>
      <ingredient>1 cup (240 ml) flour</ingredient>
      <ingredient>1 cup (240 ml) confectioner's sugar</ingredient>
      <ingredient>9 tbsp (135 ml) butter</ingredient>
      <ingredient>1 tsp (4 ml) vanilla extract</ingredient>
      <ingredient>4 ½ oz (130 g) dark chocolate</ingredient>
    </ingredients>
  </recipe>
  <recipe id="93">
    <title>Corn Dogs</title>
    <ingredients>
      <ingredient>⅔ cup (160 g) corn meal</ingredient>
      <ingredient>⅓ cup (60 g) flour</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>½ cup (120 ml) milk</ingredient>
      <ingredient>1 egg, beaten</ingredient>
      <ingredient>2 tablespoon vegetable oil</ingredient>
      <ingredient>8–10 hot dogs</ingredient>
    </ingredients>
  </recipe>
  <recipe id="94">
    <title>Chicken Bacon Broccoli Alfredo Spaghetti</title>
    <ingredients>
      <ingredient>225 g (8 oz) spaghetti</ingredient>
      <ingredient>1 tablespoon oil</ingredient>
      <ingredient>2 chicken breasts (400 g / 14 oz), chopped</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoons pepper</ingredient>
      <ingredient>2 garlic cloves</ingredient>
      <ingredient>2 cups (200 g / 7 oz) broccoli florets</ingredient>
      <ingredient>2 cups (500 ml / 1.1 pints) milk</ingredient>
      <ingredient>1 cup (125 g / 4.5 oz) grated parmesan cheese</ingredient>
      <ingredient>¼ cup (25 g / 1 oz) chopped parsley</ingredient>
      <ingredient>4 strips of streaky bacon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="95">
    <title>Grape Lassi</title>
    <ingredients>
      <ingredient>2 cups black grapes</ingredient>
      <ingredient>1 cup fresh curd (thick plain Indian yogurt)</ingredient>
      <ingredient>1 cup milk</ingredient>
      <ingredient>4 tbsp sugar</ingredient>
      <ingredient>6 ice cubes</ingredient>
      <ingredient>1 tbsp salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="96">
    <title>Venison Bolognese Sauce</title>
    <ingredients>
      <ingredient>250 g (½ lb) chopped onion</ingredient>
      <ingredient>250 g (½ lb) finely-chopped mushrooms</ingredient>
      <ingredient>2–5 cloves of finely-chopped garlic</ingredient>
      <ingredient>30 ml (2 tbsp) olive, corn or sunflower oil (according to taste)</ingredient>
      <ingredient>500 g (1.1 lb) minced/ground) stewing venison (minced lean leftovers from trimming are ideal)</ingredient>
      <ingredient>500 ml dry hard cider, red or white wine, or beef stock (how much you will need depends on how fast it boils away)</ingredient>
      <ingredient>60 ml (4 tbsp) tomato purée</ingredient>
      <ingredient>250 g (½ lb) finely-grated carrots</ingredient>
      <ingredient>5 bay leaves</ingredient>
      <ingredient>30 ml (2 tbsp) Herbes de Provence</ingredient>
      <ingredient>1 stock cube (optional)</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Freshly-ground black pepper</ingredient>
      <ingredient>300 g (¾ lb) penne, spaghetti or whatever other pasta you prefer</ingredient>
      <ingredient>Parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="97">
    <title>Cabbage Salad</title>
    <ingredients>
      <ingredient>½ head (500 grams) white cabbage</ingredient>
      <ingredient>100 ml rapeseed oil</ingredient>
      <ingredient>2 tablespoons white vinegar</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>1 pinch of coarsely-ground pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="98">
    <title>Egg Pie</title>
    <ingredients>
      <ingredient>2 strips bacon</ingredient>
      <ingredient>24 soda crackers (2-inch squares)</ingredient>
      <ingredient>6 large eggs</ingredient>
      <ingredient>1 cup milk</ingredient>
      <ingredient>⅛ teaspoon salt</ingredient>
      <ingredient>1 dash of pepper</ingredient>
      <ingredient>½ cup cheddar cheese, cut into small pieces.</ingredient>
      <ingredient>Cooking spray</ingredient>
      <ingredient>Jam or jelly (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="99">
    <title>Raspberry Ripple Cake</title>
    <ingredients>
      <ingredient>1⅜ sticks (175 g / 6.2 oz) unsalted butter, plus extra for greasing</ingredient>
      <ingredient>¾ cup (175 g / 6.2 oz) superfine sugar</ingredient>
      <ingredient>1 tsp vanilla extract</ingredient>
      <ingredient>3 medium eggs</ingredient>
      <ingredient>1¼ cups (175 g / 6.2 oz) self-raising flour</ingredient>
      <ingredient>1 tsp baking powder</ingredient>
      <ingredient>6 raspberries</ingredient>
      <ingredient>Powdered sugar, for dusting</ingredient>
    </ingredients>
  </recipe>
  <recipe id="100">
    <title>Semolina Pudding</title>
    <ingredients>
      <ingredient>1 liter of milk</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>Grated lemon zest</ingredient>
      <ingredient>1 pinch ground cinnamon</ingredient>
      <ingredient>125 g (¼ liter) of soft wheat semolina flour</ingredient>
      <ingredient>100 g of white granulated sugar</ingredient>
      <ingredient>1 packet of vanilla sugar</ingredient>
      <ingredient>30 g of butter or 1 tbsp of nutty-tasting cold-pressed cooking oil (hazelnut oil, walnut oil, poppy seed oil, rapeseed oil)</ingredient>
      <ingredient>1 egg yolk</ingredient>
      <ingredient>1 egg white, whipped to soft peaks</ingredient>
    </ingredients>
  </recipe>
  <recipe id="101">
    <title>Chipotle BBQ Rub</title>
    <ingredients>
      <ingredient>1 cup paprika</ingredient>
      <ingredient>¼ cup salt</ingredient>
      <ingredient>½ cup chipotle powder</ingredient>
      <ingredient>1 tbsp cayenne pepper</ingredient>
      <ingredient>½ cup dark brown sugar</ingredient>
      <ingredient>¼ cup dried rosemary</ingredient>
      <ingredient>¼ cup dried thyme</ingredient>
      <ingredient>½ cup dehydrated lemon peel</ingredient>
    </ingredients>
  </recipe>
  <recipe id="102">
    <title>Cucumber and Tomato Salad</title>
    <ingredients>
      <ingredient>1 pickling cucumber</ingredient>
      <ingredient>1 large tomato</ingredient>
      <ingredient>1 head onion</ingredient>
      <ingredient>3 tbsp sunflower oil</ingredient>
      <ingredient>½ tsp salt or to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="103">
    <title>Friar's Omelette</title>
    <ingredients>
      <ingredient>6 medium cooking apples</ingredient>
      <ingredient>4 ounces (125 g / 1 stick) butter plus butter for greasing a baking dish</ingredient>
      <ingredient>2 ounces (50 g / 4 tablespoons) white sugar</ingredient>
      <ingredient>1 ounce (25 g / 1 rounded tablespoon) white sugar for decoration</ingredient>
      <ingredient>2 eggs, well beaten</ingredient>
      <ingredient>4 ounces (125 g / 1 cup) breadcrumbs</ingredient>
      <ingredient>¼ pint (150 ml) water</ingredient>
      <ingredient>Squeeze of lemon juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="104">
    <title>Jamaican Chicken Fingers with Honey-Mustard Sauce</title>
    <ingredients>
      <ingredient>1 pound (500 g) boneless, skinless chicken breast</ingredient>
      <ingredient>2 egg whites</ingredient>
      <ingredient>1 tablespoon (15 ml) honey</ingredient>
      <ingredient>3 cups (750 ml) cornflakes, crushed to make 1 ½ cups</ingredient>
      <ingredient>1 ½ teaspoons (7.5 ml) jerk seasoning</ingredient>
      <ingredient>½ cup (125 ml) honey-mustard salad dressing</ingredient>
      <ingredient>1 teaspoon (5 ml) grated lime peel</ingredient>
      <ingredient>2 mangoes, seeded, peeled, and sliced</ingredient>
    </ingredients>
  </recipe>
  <recipe id="105">
    <title>Glorified Mac and Cheese</title>
    <ingredients>
      <ingredient>250 g (½ pound) macaroni</ingredient>
      <ingredient>30 g (1 ounce) flour</ingredient>
      <ingredient>45 g (3 tbsp) butter</ingredient>
      <ingredient>240 ml (1 cup) milk</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>140 g (5 ounces) shredded cheese (e.g. cheddar, emmental, gruyère or whatever you like)</ingredient>
      <ingredient>2 hot dogs, sliced</ingredient>
      <ingredient>140 g (5 ounces) frozen green vegetables (e.g. spinach, kale, broccoli, peas, or whatever you like)</ingredient>
      <ingredient>2 fresh tomatoes, sliced</ingredient>
      <ingredient>Grated Parmesan cheese</ingredient>
      <ingredient>Paprika</ingredient>
    </ingredients>
  </recipe>
  <recipe id="106">
    <title>Oatmeal Chocolate Chip Cookies I</title>
    <ingredients>
      <ingredient>2 eggs</ingredient>
      <ingredient>⅔ cup (150 g) shortening</ingredient>
      <ingredient>1 cup (240 g) brown sugar</ingredient>
      <ingredient>2 tablespoons milk</ingredient>
      <ingredient>Vanilla extract</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>1 ½ cups (350 g) all-purpose flour</ingredient>
      <ingredient>1 teaspoon baking powder</ingredient>
      <ingredient>½ teaspoon baking soda</ingredient>
      <ingredient>1 teaspoon ground cinnamon</ingredient>
      <ingredient>1 cup (240 g) rolled oats</ingredient>
      <ingredient>¼ cup (60 g) chocolate chips</ingredient>
      <ingredient>¼ cup (60 g) walnuts</ingredient>
    </ingredients>
  </recipe>
  <recipe id="107">
    <title>Chocolate Chocolate Chip Muffins</title>
    <ingredients>
      <ingredient>1 ¾ cup (250 g / 8.8 oz) all-purpose flour</ingredient>
      <ingredient>1 cup (80 g / 2.8 oz) chocolate chips</ingredient>
      <ingredient>¾ cup (175 g / 6.2 oz) granulated sugar</ingredient>
      <ingredient>⅓ cup (40 g / 1.4 oz) cocoa, sifted if lumpy</ingredient>
      <ingredient>1 tablespoon baking powder</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>1 cup (250 ml / 8.5 oz) milk</ingredient>
      <ingredient>⅓ cup (80 ml / 2.7 fl oz) cooking oil</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
    </ingredients>
  </recipe>
  <recipe id="108">
    <title>Chicken Brown Rice Soup</title>
    <ingredients>
      <ingredient>5 pounds (2.3 kg) boneless chicken breast</ingredient>
      <ingredient>2 pounds (900 g) onions, diced</ingredient>
      <ingredient>2 pounds (900 g) celery, chopped</ingredient>
      <ingredient>2 pounds (900 g) baby carrots (whole)</ingredient>
      <ingredient>3 pounds (1350 g) brown rice</ingredient>
      <ingredient>2 tablespoons of parsley</ingredient>
      <ingredient>18 pounds (8.1 kg) chicken broth</ingredient>
      <ingredient>1 container Mrs Dash seasoning</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>olive oil optional</ingredient>
    </ingredients>
  </recipe>
  <recipe id="109">
    <title>Easy Wedding Soup</title>
    <ingredients>
      <ingredient>6 cups chicken broth (from bouillon cubes is fine)</ingredient>
      <ingredient>2 cups water</ingredient>
      <ingredient>1 packet (10 oz) frozen spinach</ingredient>
      <ingredient>12 oz spicy chicken sausage (pre-cooked)</ingredient>
      <ingredient>3 tbsp acini di pepe (''pastina'', little bead-like pasta)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="110">
    <title>Creamy Tomato and Bean Soup</title>
    <ingredients>
      <ingredient>1 tbsp olive oil or neutral cooking oil</ingredient>
      <ingredient>1 medium yellow onion, roughly chopped</ingredient>
      <ingredient>Salt and pepper to taste</ingredient>
      <ingredient>1 can (15 oz / 425 g) white beans, with liquid</ingredient>
      <ingredient>5–10 cloves garlic (according to preference), peeled and cut in half</ingredient>
      <ingredient>½ tsp dried oregano</ingredient>
      <ingredient>2 leaves fresh sage, torn in half by hand</ingredient>
      <ingredient>2 cans (30 oz / 850 g) crushed or diced tomatoes</ingredient>
      <ingredient>1 can (6 oz / 170 g) tomato paste</ingredient>
      <ingredient>1 pinch of crushed red pepper</ingredient>
      <ingredient>1 cup (237 ml) water</ingredient>
      <ingredient>8 oz (225 g) cream cheese</ingredient>
      <ingredient>10–20 leaves of fresh basil, chiffonaded or torn to strips by hand</ingredient>
    </ingredients>
  </recipe>
  <recipe id="111">
    <title>Tisane ma Louisa (Algerian Lemon Herb Tea)</title>
    <ingredients>
      <ingredient>2 g (around 3 tsp) dried verbena leaves</ingredient>
      <ingredient>250 ml water</ingredient>
      <ingredient>½ ea. lemon, juiced</ingredient>
      <ingredient>Sugar to taste (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="112">
    <title>Valentine's Day Chocolate Cake</title>
    <ingredients>
      <ingredient>1 bag dark chocolate hearts</ingredient>
      <ingredient>3 cups (450 g) flour</ingredient>
      <ingredient>2½ teaspoons baking powder</ingredient>
      <ingredient>½ teaspoon soda</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>¾ cup (180 g) vegetable shortening</ingredient>
      <ingredient>1⅔ cups (400 g) white granulated sugar</ingredient>
      <ingredient>1 teaspoon orange zest</ingredient>
      <ingredient>3 eggs</ingredient>
      <ingredient>1 cup (240 ml) milk</ingredient>
      <ingredient>½ cup (120 ml) sour cream</ingredient>
    </ingredients>
  </recipe>
  <recipe id="113">
    <title>Banana Cream I</title>
    <ingredients>
      <ingredient>3 medium-sized bananas or 2 large-sized bananas</ingredient>
      <ingredient>½ US pint (240 ml / 1 cup) double cream</ingredient>
      <ingredient>1.5 oz (43 g / ⅕ cup) caster sugar</ingredient>
      <ingredient>0.75 oz (21 g) leaf gelatine</ingredient>
      <ingredient>1 tbsp warm water</ingredient>
      <ingredient>1 wineglassful (175 ml / 5.9 oz / ¾ cup) Benedictine or Maraschino liqueur</ingredient>
      <ingredient>Pink food coloring</ingredient>
    </ingredients>
  </recipe>
  <recipe id="114">
    <title>Anchovy Herb Salsa Verde</title>
    <ingredients>
      <ingredient>½ cup extra-virgin olive oil</ingredient>
      <ingredient>9 cured anchovy fillets, drained, patted dry, and minced</ingredient>
      <ingredient>6 tablespoons finely-chopped fresh flat-leaf curly parsley</ingredient>
      <ingredient>3 tablespoons finely-chopped fresh rosemary</ingredient>
      <ingredient>3 tablespoons finely-chopped fresh thyme</ingredient>
      <ingredient>3 tablespoons finely-chopped fresh mint</ingredient>
      <ingredient>⅛ teaspoon freshly-ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="115">
    <title>'Out of Salad Dressing' Salad Dressing</title>
    <ingredients>
      <ingredient>1 ½ lemons, juiced</ingredient>
      <ingredient>1 cup freshly grated Parmesan cheese</ingredient>
      <ingredient>2 teaspoons garlic salt</ingredient>
      <ingredient>¾ cup mayonnaise</ingredient>
      <ingredient>1 cup milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="116">
    <title>Island Salsa Salad</title>
    <ingredients>
      <ingredient>½ cup minced red onion, scalded (see note)</ingredient>
      <ingredient>4 small, ripe avocados, peeled and diced</ingredient>
      <ingredient>1–2 small serrano chilis (2½ inches long) or ½ small jalapeño chili, seeded and very finely minced</ingredient>
      <ingredient>3 tablespoons minced fresh cilantro</ingredient>
      <ingredient>½ teaspoon ground cumin</ingredient>
      <ingredient>2 teaspoons minced garlic</ingredient>
      <ingredient>1½ cups minced jicama</ingredient>
      <ingredient>5 tablespoons fresh lime juice</ingredient>
      <ingredient>1 small ripe mango, diced</ingredient>
      <ingredient>3 tablespoons minced fresh mint</ingredient>
      <ingredient>1½ cups minced fresh pineapple (half a small pineapple)</ingredient>
      <ingredient>½–¾ teaspoon salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="117">
    <title>Basic Lasagna</title>
    <ingredients>
      <ingredient>6 eggs, separated</ingredient>
      <ingredient>2 cups ricotta cheese OR shredded mozzarella cheese OR shredded cheddar cheese</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>¼ tsp freshly-ground white pepper</ingredient>
      <ingredient>½ cup heavy cream</ingredient>
      <ingredient>~1000 g cooked lasagne noodles</ingredient>
      <ingredient>1 ½ cups Italian Tomato Sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="118">
    <title>Simple Biryani</title>
    <ingredients>
      <ingredient>300 g basmati rice, soaked in warm water for 30 minutes</ingredient>
      <ingredient>600 g chicken, cut into pieces</ingredient>
      <ingredient>1 large onion, chopped</ingredient>
      <ingredient>30 g butter</ingredient>
      <ingredient>1 bay leaf</ingredient>
      <ingredient>1 tsp tumeric</ingredient>
      <ingredient>3 cardamom pods</ingredient>
      <ingredient>1 cinnamon stick</ingredient>
      <ingredient>4 tbsp curry paste</ingredient>
      <ingredient>100 g raisins</ingredient>
      <ingredient>850 ml chicken stock</ingredient>
      <ingredient>2 tbsp coriander</ingredient>
    </ingredients>
  </recipe>
  <recipe id="119">
    <title>Coronation Chicken</title>
    <ingredients>
      <ingredient>1 ea. (2.3 kg / 5 lb) chicken, poached (or other cooked chicken)</ingredient>
      <ingredient>1 tbsp vegetable oil</ingredient>
      <ingredient>1 small onion, finely chopped</ingredient>
      <ingredient>1 tbsp curry paste</ingredient>
      <ingredient>1 tbsp tomato purée</ingredient>
      <ingredient>100 ml red wine</ingredient>
      <ingredient>1 bay leaf</ingredient>
      <ingredient>½ ea. lemon, juiced</ingredient>
      <ingredient>4 apricot halves, finely chopped</ingredient>
      <ingredient>300 ml (½ pint) mayonnaise</ingredient>
      <ingredient>100 ml (4 fl oz) whipping cream</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>Watercress to garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="120">
    <title>Thumbprint Jam Cookies</title>
    <ingredients>
      <ingredient>1 cup (240 g) soft butter</ingredient>
      <ingredient>1 cup (240 g) white sugar</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>2 teaspoons vanilla</ingredient>
      <ingredient>1½ cup (360 g) all-purpose flour</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>½ cup (120 g) jam (raspberry/strawberry)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="121">
    <title>Yerushalmi Kugel (Sweet Noodle Casserole)</title>
    <ingredients>
      <ingredient>8 oz (200 g) noodles (egg noodles are preferred, but others work fine as well)</ingredient>
      <ingredient>⅔ cup (160 g) sugar (white sugar is helpful because it's more obvious when it begins to brown)</ingredient>
      <ingredient>4 tbsp olive oil</ingredient>
      <ingredient>1 handful of raisins</ingredient>
      <ingredient>1–2 tsp pepper</ingredient>
      <ingredient>1 tsp cinnamon</ingredient>
      <ingredient>3 eggs</ingredient>
    </ingredients>
  </recipe>
  <recipe id="122">
    <title>Tarta de Santiago</title>
    <ingredients>
      <ingredient>3 eggs</ingredient>
      <ingredient>¾ cup (150 g) white granulated sugar</ingredient>
      <ingredient>Zest of 1 lemon</ingredient>
      <ingredient>Zest of 1 clementine</ingredient>
      <ingredient>1½ cup (150 g) almond meal</ingredient>
      <ingredient>½ teaspoon cinnamon powder</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>Icing sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="123">
    <title>Limoncello</title>
    <ingredients>
      <ingredient>15 lemons</ingredient>
      <ingredient>4 cups superfine sugar</ingredient>
      <ingredient>2 fifths (1.5 litres total) 100 proof vodka</ingredient>
      <ingredient>5 cups water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="124">
    <title>Brown Sauce (Hartshorne)</title>
    <ingredients>
      <ingredient>1 tbsp sugar</ingredient>
      <ingredient>2 tbsp French vinegar</ingredient>
      <ingredient>3 tbsp olive oil</ingredient>
      <ingredient>1 tbsp mustard</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="125">
    <title>Beef Gravy Soup</title>
    <ingredients>
      <ingredient>1 pound lean beef, sliced</ingredient>
      <ingredient>2 medium onions, sliced</ingredient>
      <ingredient>1 pound sliced root vegetables, such as carrots, turnips, or radishes</ingredient>
      <ingredient>2 tablespoons beef broth</ingredient>
      <ingredient>2 cups vegetable broth</ingredient>
      <ingredient>Salt, to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="126">
    <title>Turkish Delight</title>
    <ingredients>
      <ingredient>2 cups white granulated sugar</ingredient>
      <ingredient>½ cup cornstarch</ingredient>
      <ingredient>1½ cup water</ingredient>
      <ingredient>½ tsp cream of tartar</ingredient>
      <ingredient>2 tbsp rosewater</ingredient>
      <ingredient>Food coloring</ingredient>
      <ingredient>½ cup chopped toasted pistachios or almonds (optional)</ingredient>
      <ingredient>Icing sugar, granulated sugar, or desiccated coconut for dusting</ingredient>
    </ingredients>
  </recipe>
  <recipe id="127">
    <title>Pattaya Fried Rice</title>
    <ingredients>
      <ingredient>3 tbsp olive oil (2 tbsp for frying and 1 tbsp for making an omelette)</ingredient>
      <ingredient>2 cloves garlic, minced</ingredient>
      <ingredient>2 red chillies, cut in dice</ingredient>
      <ingredient>2 shallots, sliced finely</ingredient>
      <ingredient>2 chicken fillets, cut in pieces</ingredient>
      <ingredient>1 cup (250 g / 8.8 oz) green peas</ingredient>
      <ingredient>1 carrot, diced</ingredient>
      <ingredient>1 scallion, cut in dice</ingredient>
      <ingredient>2 cups (300 g / 11 oz) cooked rice</ingredient>
      <ingredient>2 tbsp tomato sauce</ingredient>
      <ingredient>2 tbsp ''nam pla'' (fish sauce)</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1½ tbsp pepper</ingredient>
      <ingredient>1 small jalapeno, minced</ingredient>
      <ingredient>2 eggs for making omelette</ingredient>
    </ingredients>
  </recipe>
  <recipe id="128">
    <title>Apple Brown Betty</title>
    <ingredients>
      <ingredient>2 cups soft bread crumbs</ingredient>
      <ingredient>½ cup white granulated sugar</ingredient>
      <ingredient>¼ cup butter or margarine</ingredient>
      <ingredient>1 teaspoon cinnamon</ingredient>
      <ingredient>3 cups apples, sliced (they don't need to be peeled)</ingredient>
      <ingredient>¾ cup water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="129">
    <title>Atkins-Friendly Mock Tiramisu</title>
    <ingredients>
      <ingredient>1 cup sour cream</ingredient>
      <ingredient>2 cups cream cheese (not low-fat)</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>2 tbsp baking cocoa</ingredient>
      <ingredient>1 tsp instant espresso powder</ingredient>
    </ingredients>
  </recipe>
  <recipe id="130">
    <title>Chocolate-Jalapeno Truffles</title>
    <ingredients>
      <ingredient>1 tablespoon instant coffee powder</ingredient>
      <ingredient>¼ cup boiling water</ingredient>
      <ingredient>10 ounces best-quality semisweet chocolate, in small pieces or chips</ingredient>
      <ingredient>10 tablespoons (1¼ sticks) best-quality unsalted butter, cold and cut into small pieces</ingredient>
      <ingredient>2–3 jalapeños, roasted, peeled, seeded, and finely chopped (wear rubber gloves)</ingredient>
      <ingredient>½ cup unsweetened cocoa powder, sift onto a plate</ingredient>
    </ingredients>
  </recipe>
  <recipe id="131">
    <title>Penne alla Casa (Penne in Creamy Tomato Sauce)</title>
    <ingredients>
      <ingredient>1 tablespoon olive oil</ingredient>
      <ingredient>¼ cup freshly chopped garlic</ingredient>
      <ingredient>2 cups heavy cream</ingredient>
      <ingredient>¼ cup sun-dried tomatoes, julienned</ingredient>
      <ingredient>1½ cups marinara sauce</ingredient>
      <ingredient>Salt, to taste</ingredient>
      <ingredient>Pepper, to taste</ingredient>
      <ingredient>Granulated garlic, to taste</ingredient>
      <ingredient>½ pound fresh spinach</ingredient>
      <ingredient>½ cup grated Pecorino Romano cheese</ingredient>
      <ingredient>1 pound penne pasta cooked al dente and drained</ingredient>
    </ingredients>
  </recipe>
  <recipe id="132">
    <title>Strawberry And Banana Smoothie</title>
    <ingredients>
      <ingredient>1½ cups (125 g / 4.4 oz) strawberries</ingredient>
      <ingredient>2 bananas</ingredient>
      <ingredient>¾ cup (200 ml / 6.8 oz) apple juice</ingredient>
      <ingredient>⅝ cup (150 g / 5.3 oz) natural (plain) yogurt</ingredient>
      <ingredient>⅔ cup (50 g / 1.8 oz) ice cubes</ingredient>
      <ingredient>1 tbsp honey</ingredient>
    </ingredients>
  </recipe>
  <recipe id="133">
    <title>Mediterranean Beef Stew</title>
    <ingredients>
      <ingredient>500 g (1.1 lb) of lean beef stewing/braising steak (in steaks, not diced)</ingredient>
      <ingredient>600 g (1.3 lb) of green olives, stones removed</ingredient>
      <ingredient>6 large tomatoes, diced</ingredient>
      <ingredient>1 onion, finely chopped</ingredient>
      <ingredient>1 large clove of garlic, finely chopped</ingredient>
      <ingredient>Olive oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="134">
    <title>Apple with Mustard and Goat Cheese</title>
    <ingredients>
      <ingredient>2 Golden Delicious apples</ingredient>
      <ingredient>Yellow prepared mustard</ingredient>
      <ingredient>1 oz crumbly, fresh goat cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="135">
    <title>Latino Scramble</title>
    <ingredients>
      <ingredient>6 eggs</ingredient>
      <ingredient>1 large onion, finely chopped</ingredient>
      <ingredient>1 large tomato, diced</ingredient>
      <ingredient>6 ham slices, chopped</ingredient>
      <ingredient>100 g grated mozzarella cheese</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>Tabasco sauce</ingredient>
      <ingredient>1 tablespoon ketchup</ingredient>
      <ingredient>15 oz (425 g) sweet corn</ingredient>
    </ingredients>
  </recipe>
  <recipe id="136">
    <title>Spinach Mushroom Omelet</title>
    <ingredients>
      <ingredient>3 standard eggs</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>1 pinch ground black pepper</ingredient>
      <ingredient>1 pinch ground nutmeg (optional)</ingredient>
      <ingredient>2 tbsp milk</ingredient>
      <ingredient>2 tbsp butter or olive oil</ingredient>
      <ingredient>1 heaping handful of fresh spinach</ingredient>
      <ingredient>⅔ cup baby bella mushrooms, thinly sliced</ingredient>
      <ingredient>½ ea. large red onion, diced</ingredient>
      <ingredient>½ cup shredded aged cheddar cheese</ingredient>
      <ingredient>¼ tsp paprika</ingredient>
    </ingredients>
  </recipe>
  <recipe id="137">
    <title>Cola I</title>
    <ingredients>
      <ingredient>½ ea. lemon, peel removed</ingredient>
      <ingredient>½ ea. orange, peel removed</ingredient>
      <ingredient>14 dried makrut lime leaves</ingredient>
      <ingredient>25 mg caffeine (optional)</ingredient>
      <ingredient>½ tsp (2.5 ml) powdered cinnamon</ingredient>
      <ingredient>1 tsp (5 ml) powdered nutmeg</ingredient>
      <ingredient>1 tsp (5 ml) coriander seed</ingredient>
      <ingredient>5 tbsp (75 ml) water</ingredient>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>5 tsp (25 ml) strained fresh lime juice</ingredient>
      <ingredient>½ tsp (2.5 ml) finely powdered citric acid</ingredient>
      <ingredient>¼ cup (60 ml) white sugar</ingredient>
      <ingredient>1 cup (240 ml) white sugar</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="138">
    <title>Steak and Kidney Pudding</title>
    <ingredients>
      <ingredient>900 g (2 lb) rump steak</ingredient>
      <ingredient>2 kidneys</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Black pepper</ingredient>
      <ingredient>Suet-crust</ingredient>
    </ingredients>
  </recipe>
  <recipe id="139">
    <title>Fruit for the Day Smoothie</title>
    <ingredients>
      <ingredient>1 can (397 g / 14 oz) Mandarin oranges (including syrup)</ingredient>
      <ingredient>2 frozen bananas, peeled and sliced</ingredient>
      <ingredient>2 cups (160 g / 5.6 oz) frozen strawberries</ingredient>
      <ingredient>1 ½ cups (375 ml / 12.7 oz) milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="140">
    <title>Bubble Tea</title>
    <ingredients>
      <ingredient>½ cup (125 ml) cooked boba tapioca pearls</ingredient>
      <ingredient>1 cup (250 ml) crushed ice</ingredient>
      <ingredient>1 cup (250 ml) very strong chilled black tea</ingredient>
      <ingredient>1 cup (250 ml) milk, to taste</ingredient>
      <ingredient>Honey or granulated sugar, to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="141">
    <title>Vegetable Soup</title>
    <ingredients>
      <ingredient>1 onion</ingredient>
      <ingredient>1 turnip</ingredient>
      <ingredient>1 potatoes, pared</ingredient>
      <ingredient>1 carrot</ingredient>
      <ingredient>1 head of celery</ingredient>
      <ingredient>3 pints water</ingredient>
      <ingredient>1 slice of bread, toasted and buttered</ingredient>
    </ingredients>
  </recipe>
  <recipe id="142">
    <title>Garlic Pork Chops with Black Mushrooms</title>
    <ingredients>
      <ingredient>1 cup pork broth</ingredient>
      <ingredient>1 ounce dried black chanterelle mushrooms</ingredient>
      <ingredient>¼ cup rice wine vinegar</ingredient>
      <ingredient>2 tablespoons soy sauce</ingredient>
      <ingredient>2 tablespoons honey</ingredient>
      <ingredient>¼ teaspoon hot-pepper flakes</ingredient>
      <ingredient>2 teaspoons sesame oil</ingredient>
      <ingredient>4 cloves garlic, minced</ingredient>
      <ingredient>1 tablespoon minced fresh ginger</ingredient>
      <ingredient>4 boneless pork chops, ½-inch thick</ingredient>
    </ingredients>
  </recipe>
  <recipe id="143">
    <title>Lady Finger Cookies (Savoiardi)</title>
    <ingredients>
      <ingredient>400 g self raising flour</ingredient>
      <ingredient>1 tsp baking powder</ingredient>
      <ingredient>1 cup white sugar</ingredient>
      <ingredient>1 cup oil</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>the juice of 2 lemons</ingredient>
      <ingredient>Powdered sugar</ingredient>
      <ingredient>Pure vanilla extract</ingredient>
    </ingredients>
  </recipe>
  <recipe id="144">
    <title>Bacon-Wrapped Scallops</title>
    <ingredients>
      <ingredient>1 quart (1 liter) vegetable oil for frying</ingredient>
      <ingredient>1 cup teriyaki glaze</ingredient>
      <ingredient>½ cup soy sauce</ingredient>
      <ingredient>2 tablespoons sugar</ingredient>
      <ingredient>½ pound (225 g) bacon</ingredient>
      <ingredient>1 pound (20–30 ea. / 450 g) of scallops</ingredient>
    </ingredients>
  </recipe>
  <recipe id="145">
    <title>Mocha Buttercream</title>
    <ingredients>
      <ingredient>1 cups (2 sticks) butter, softened</ingredient>
      <ingredient>3½ cups confectioner's sugar (possibly a little more)</ingredient>
      <ingredient>½ cup unsweetened cocoa powder</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>½ cup very strong brewed coffee</ingredient>
    </ingredients>
  </recipe>
  <recipe id="146">
    <title>Orange Soda II</title>
    <ingredients>
      <ingredient>1½ ea. oranges, washed</ingredient>
      <ingredient>½ cups (120 ml) white sugar</ingredient>
      <ingredient>½ ea. orange, juiced</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="147">
    <title>Custard Creams</title>
    <ingredients>
      <ingredient>200 g (7.1 oz / 1½ cups) plain flour, plus extra for dusting</ingredient>
      <ingredient>1 teaspoon bicarbonate of soda</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>80 g (2.8 oz / ⅔ stick) unsalted butter</ingredient>
      <ingredient>125 g (4.4 oz / ⅝ cup) superfine sugar</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>1 standard (50 g) egg</ingredient>
      <ingredient>180 g (6.3 oz / ¾ cup) thick custard, such as pastry cream</ingredient>
    </ingredients>
  </recipe>
  <recipe id="148">
    <title>Triple Chocolate Chip Cookies</title>
    <ingredients>
      <ingredient>110 g (3.9 oz / 1 stick) unsalted butter, plus extra for greasing</ingredient>
      <ingredient>180 g (6.3 oz / 1 cup) soft light brown sugar</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>225 g (7.9 oz / 1¾ cups) plain flour</ingredient>
      <ingredient>30 g (1.1 oz / ¼ cup) cocoa powder</ingredient>
      <ingredient>1 tsp bicarbonate of soda</ingredient>
      <ingredient>¼ tsp salt</ingredient>
      <ingredient>60 g (2.1 oz / ¾ cup) white chocolate chips</ingredient>
      <ingredient>60 g (2.1 oz / ¾ cup) milk chocolate chips</ingredient>
    </ingredients>
  </recipe>
  <recipe id="149">
    <title>Gravy Cakes (Hartshorne)</title>
    <ingredients>
      <ingredient>2 legs of beef</ingredient>
      <ingredient>700 ml (1.5 pints / 3 cups) water</ingredient>
      <ingredient>3 onions</ingredient>
      <ingredient>Gravy spices</ingredient>
    </ingredients>
  </recipe>
  <recipe id="150">
    <title>Pepperoni Pasta Salad</title>
    <ingredients>
      <ingredient>6 ounces orzo, cooked and well drained</ingredient>
      <ingredient>½ cup Italian dressing</ingredient>
      <ingredient>4 ounces shredded mozzarella cheese</ingredient>
      <ingredient>4 ounces sliced pepperoni</ingredient>
      <ingredient>2 diced tomatoes</ingredient>
    </ingredients>
  </recipe>
  <recipe id="151">
    <title>Rhubarb Crumble I</title>
    <ingredients>
      <ingredient>400 g (1 ¾ cup or 14 oz) rhubarb, cut into pieces roughly 1.5 cm long (no need to be consistent)</ingredient>
      <ingredient>15 g (2 tbsp) light brown sugar</ingredient>
      <ingredient>75 g (2 ½ oz) butter or margarine, cut in pieces</ingredient>
      <ingredient>100 g (3 ½ oz) plain flour</ingredient>
      <ingredient>50 g (1 ¾ oz) wholemeal flour</ingredient>
      <ingredient>50 g (1 ¾ oz) white granulated sugar</ingredient>
      <ingredient>1 pinch cinnamon (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="152">
    <title>Simple Chocolate Cheese Pie</title>
    <ingredients>
      <ingredient>8 ounces (225 g) cream cheese</ingredient>
      <ingredient>¼ cup (60 ml) unsweetened cocoa powder</ingredient>
      <ingredient>¼ cup (60 g) powdered sugar</ingredient>
      <ingredient>8 ounces (225 g) nondairy whipped topping</ingredient>
      <ingredient>1 ready-made graham cracker crumb crust</ingredient>
    </ingredients>
  </recipe>
  <recipe id="153">
    <title>Super Moist Corn Bread</title>
    <ingredients>
      <ingredient>1 cup corn meal</ingredient>
      <ingredient>1 cup flour</ingredient>
      <ingredient>2 teaspoons baking powder</ingredient>
      <ingredient>½ teaspoon baking soda</ingredient>
      <ingredient>¼ cup brown sugar (optional)</ingredient>
      <ingredient>½ cup milk</ingredient>
      <ingredient>½ cup plain yogurt</ingredient>
      <ingredient>1 egg, lightly beaten</ingredient>
      <ingredient>¼ cup melted butter or olive oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="154">
    <title>Meringue Cookies I</title>
    <ingredients>
      <ingredient>4 egg whites</ingredient>
      <ingredient>1 cup (250 ml) superfine sugar, powdered sugar, or granulated sugar (ideally a mixture of 50% superfine and 50% powdered sugar)</ingredient>
      <ingredient>2 teaspoons lemon juice</ingredient>
      <ingredient>¼ teaspoon vanilla extract (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="155">
    <title>Tomato Concassé</title>
    <ingredients>
      <ingredient>1 lb (450 g) tomatoes</ingredient>
    </ingredients>
  </recipe>
  <recipe id="156">
    <title>Barbecue Sauce (Kansas City-style)</title>
    <ingredients>
      <ingredient>1 cup (235 mL) ketchup</ingredient>
      <ingredient>6 tablespoons (90 mL) Worcestershire sauce</ingredient>
      <ingredient>4 tablespoons (60 mL) butter or margarine</ingredient>
      <ingredient>3 tablespoons (45 mL) white vinegar</ingredient>
      <ingredient>1 tablespoon (15 mL) plain prepared mustard</ingredient>
      <ingredient>3 tablespoons (45 mL) finely minced yellow onion</ingredient>
      <ingredient>4 teaspoons (20 mL) bottled liquid smoke flavor (hickory)</ingredient>
      <ingredient>¼ teaspoon (1 mL) Louisiana-style red pepper sauce</ingredient>
      <ingredient>½ cup (120 mL) brown sugar</ingredient>
      <ingredient>1 tablespoon (15 mL) granulated sugar</ingredient>
      <ingredient>1 teaspoon (5 mL) salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="157">
    <title>Twice-Baked Potatoes I</title>
    <ingredients>
      <ingredient>4 medium russet potatoes</ingredient>
      <ingredient>Vegetable oil to rub on potato skins</ingredient>
      <ingredient>2 tablespoons butter</ingredient>
      <ingredient>½ cup milk (or less)</ingredient>
      <ingredient>½ cup sour cream</ingredient>
      <ingredient>4 ounces shredded cheddar cheese</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>A pinch of ground black pepper</ingredient>
      <ingredient>1 bell pepper (optional), chopped</ingredient>
      <ingredient>Green onions (optional), chopped</ingredient>
      <ingredient>Bacon (optional), chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="158">
    <title>Tuscan Soup (Meatless)</title>
    <ingredients>
      <ingredient>1 small onion, chopped</ingredient>
      <ingredient>1 small carrot, sliced</ingredient>
      <ingredient>1 tablespoon olive oil</ingredient>
      <ingredient>2 cans (29 ounces) chicken broth</ingredient>
      <ingredient>1 cup water</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>¼ teaspoon pepper</ingredient>
      <ingredient>1 can (15–16 ounces) kidney beans or great northern beans, rinsed and drained</ingredient>
      <ingredient>⅔ cup uncooked small spiral pasta</ingredient>
      <ingredient>3 cups thinly-sliced fresh escarole or spinach</ingredient>
    </ingredients>
  </recipe>
  <recipe id="159">
    <title>Imitation Caramel Sauce (vegan)</title>
    <ingredients>
      <ingredient>2 cups (480 g) granulated sugar</ingredient>
      <ingredient>¾ cup soy milk, rice milk, or other non-dairy milk of choice</ingredient>
      <ingredient>¾ cup turbinado sugar</ingredient>
      <ingredient>⅓ cup maple syrup or brown rice syrup</ingredient>
      <ingredient>1 tbsp water</ingredient>
      <ingredient>1 tbsp arrowroot starch</ingredient>
      <ingredient>2 tbsp vegan margarine</ingredient>
      <ingredient>1 tsp vanilla</ingredient>
    </ingredients>
  </recipe>
  <recipe id="160">
    <title>Sloppy Joes</title>
    <ingredients>
      <ingredient>1 pound (450 g) ground beef</ingredient>
      <ingredient>1 cup ketchup</ingredient>
      <ingredient>1 cup barbecue sauce</ingredient>
      <ingredient>1 tbsp garlic powder</ingredient>
      <ingredient>1 tbsp chili powder</ingredient>
      <ingredient>¼ cup chopped onion (optional)</ingredient>
      <ingredient>¼ cup chopped green bell pepper (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="161">
    <title>Chocolate Fudge</title>
    <ingredients>
      <ingredient>2 ½ cups (550 g / 1.2 lb) white granulated sugar</ingredient>
      <ingredient>½ cup (125 g / 4.4 oz) margarine or butter</ingredient>
      <ingredient>⅔ cup (160 ml / 5.4 oz) evaporated milk</ingredient>
      <ingredient>1 jar (7 oz / 200 g) marshmallow creme</ingredient>
      <ingredient>2 cups (160 g / 5.6 oz) semi sweet chocolate chips</ingredient>
      <ingredient>¾ cup (75 g / 2.6 oz) chopped walnuts</ingredient>
      <ingredient>1 tsp vanilla</ingredient>
    </ingredients>
  </recipe>
  <recipe id="162">
    <title>Cheese Egg Toast</title>
    <ingredients>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>4 bread slices</ingredient>
      <ingredient>2 cheese slices</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>Butter, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="163">
    <title>Spaghetti Pie</title>
    <ingredients>
      <ingredient>115 g (4 oz) spaghetti</ingredient>
      <ingredient>2 tablespoons butter, plus extra for greasing</ingredient>
      <ingredient>2 garlic cloves</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>2 tablespoons breadcrumbs</ingredient>
      <ingredient>1 cup (125 g / 4.5 oz) grated parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="164">
    <title>Soft Sugar Cookies</title>
    <ingredients>
      <ingredient>3 eggs</ingredient>
      <ingredient>1 cup (230 g) shortening or butter</ingredient>
      <ingredient>Vanilla, to taste</ingredient>
      <ingredient>1 cup (200 g) white granulated sugar</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>2 tsp (10 g) baking powder</ingredient>
      <ingredient>2–3 cups (250–375 g) flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="165">
    <title>Irish Soda Bread</title>
    <ingredients>
      <ingredient>3 cups all-purpose flour</ingredient>
      <ingredient>1 tablespoon baking powder</ingredient>
      <ingredient>1 teaspoon baking soda</ingredient>
      <ingredient>⅛ cup white sugar</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 egg, lightly beaten</ingredient>
      <ingredient>2 cups buttermilk</ingredient>
      <ingredient>¼ cup butter, melted</ingredient>
    </ingredients>
  </recipe>
  <recipe id="166">
    <title>Deep Fried Pretzels</title>
    <ingredients>
      <ingredient>1 cup canola oil or vegetable oil</ingredient>
      <ingredient>¼ tsp seasoned salt, garlic salt, or Italian seasoning</ingredient>
      <ingredient>2+ handfuls of pretzels</ingredient>
    </ingredients>
  </recipe>
  <recipe id="167">
    <title>Barbecue Sauce I</title>
    <ingredients>
      <ingredient>¼ cup (62.5 mL) brown sugar</ingredient>
      <ingredient>1 tbsp (15 mL) garlic powder</ingredient>
      <ingredient>1 tbsp (15 mL) paprika powder</ingredient>
      <ingredient>2 tsp (10 mL) salt</ingredient>
      <ingredient>1 heaping tsp (6.66 mL) of ground coffee beans</ingredient>
      <ingredient>1 cup (250 mL) ketchup</ingredient>
      <ingredient>½ cup (125 mL) water</ingredient>
      <ingredient>3 tbsp (45 mL) white vinegar</ingredient>
      <ingredient>A shot of whiskey or ½ shot of cognac</ingredient>
      <ingredient>A squeeze of lemon juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="168">
    <title>Sausage-Egg Breakfast Dish</title>
    <ingredients>
      <ingredient>1 package (16 ounces) of sage-flavored sausage</ingredient>
      <ingredient>Pinch of pepper</ingredient>
      <ingredient>6 eggs</ingredient>
      <ingredient>1½ cups milk</ingredient>
      <ingredient>4 cups cubed stale bread</ingredient>
      <ingredient>4 ounces shredded cheddar cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="169">
    <title>Sweet Cornbread</title>
    <ingredients>
      <ingredient>1 cup (140 g / 4.9 oz) cornmeal</ingredient>
      <ingredient>2 cups (275 g / 9.7 oz) all-purpose flour</ingredient>
      <ingredient>1½ teaspoons baking powder</ingredient>
      <ingredient>½ cup (160 g / 5.6 oz) maple syrup</ingredient>
      <ingredient>½ cup (90 g / 3.2 oz) brown sugar</ingredient>
      <ingredient>½ cup (125 g / 4.4 oz) butter, softened</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>2 eggs</ingredient>
    </ingredients>
  </recipe>
  <recipe id="170">
    <title>Chocolate Cake with Coconut Topping (Vegan)</title>
    <ingredients>
      <ingredient>200 g margarine, very soft</ingredient>
      <ingredient>400 g white granulated sugar</ingredient>
      <ingredient>75 g dried grated coconut</ingredient>
      <ingredient>Zest of a lemon or grated ginger</ingredient>
      <ingredient>250 ml soy milk, cold</ingredient>
    </ingredients>
  </recipe>
  <recipe id="171">
    <title>Traditional Lasagne</title>
    <ingredients>
      <ingredient>2 tbsp olive oil</ingredient>
      <ingredient>1 large onion, finely chopped</ingredient>
      <ingredient>2 carrots, finely chopped</ingredient>
      <ingredient>2 celery stalks, finely chopped</ingredient>
      <ingredient>1½ lb (680 g) ground beef</ingredient>
      <ingredient>4 cloves garlic, minced</ingredient>
      <ingredient>1 can (28 oz/800 g) crushed tomatoes</ingredient>
      <ingredient>10–15 basil leaves, chopped or torn</ingredient>
      <ingredient>½ tsp dried oregano</ingredient>
      <ingredient>¼ tsp black pepper</ingredient>
      <ingredient>1 tsp salt</ingredient>
      <ingredient>½ tsp white granulated sugar</ingredient>
      <ingredient>225 ml dry red wine</ingredient>
      <ingredient>1 pack of lasagne pasta sheets</ingredient>
      <ingredient>1½ pints (850 ml) béchamel sauce</ingredient>
      <ingredient>Finely-grated parmesan</ingredient>
    </ingredients>
  </recipe>
  <recipe id="172">
    <title>Wakeup Sausage Casserole</title>
    <ingredients>
      <ingredient>2 cups (8-ounces) shredded cheddar cheese</ingredient>
      <ingredient>8 large eggs, beaten</ingredient>
      <ingredient>¼ teaspoon garlic powder</ingredient>
      <ingredient>2 green onions, tops only, sliced</ingredient>
      <ingredient>24 ounces evaporated milk (or substitute 3 cups of milk)</ingredient>
      <ingredient>½ teaspoon onion powder</ingredient>
      <ingredient>1 teaspoon dry mustard</ingredient>
      <ingredient>½ cup chopped red pepper</ingredient>
      <ingredient>1 pound hot bulk pork sausage, cooked, drained, and crumbled</ingredient>
      <ingredient>8 cups (8–10 slices) ½-inch cubed French or Italian bread (ideally a day old or a little stale)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="173">
    <title>Saj Bread I</title>
    <ingredients>
      <ingredient>½ cup flour</ingredient>
      <ingredient>250 g water</ingredient>
      <ingredient>1 tsp salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="174">
    <title>Tofu Chocolate Mousse</title>
    <ingredients>
      <ingredient>340 g (12 oz) semi-sweet chocolate, chopped, or dark chocolate chips (see Note)</ingredient>
      <ingredient>1 package (349 g / 12.3 oz) firm silken tofu (see notes)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="175">
    <title>Cucumber and Buttermilk Soup</title>
    <ingredients>
      <ingredient>5 hot house cucumbers</ingredient>
      <ingredient>4 cups scallions</ingredient>
      <ingredient>6 cups buttermilk</ingredient>
      <ingredient>1 cup cream</ingredient>
      <ingredient>2 tbsp tarragon</ingredient>
      <ingredient>2 tbsp lemon juice</ingredient>
      <ingredient>1 tbsp sugar</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="176">
    <title>Turkey and Bacon Salad</title>
    <ingredients>
      <ingredient>1 head of lettuce</ingredient>
      <ingredient>2 cups of shredded carrots</ingredient>
      <ingredient>1 cup of sliced olives</ingredient>
      <ingredient>4 to 5 slices of deli turkey</ingredient>
      <ingredient>4 to 5 slices of cooked bacon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="177">
    <title>Ginger Biscuits</title>
    <ingredients>
      <ingredient>3½ cups (475 g/1.05 lb) all-purpose flour</ingredient>
      <ingredient>2 sticks () unsalted butter</ingredient>
      <ingredient>1 cup () caster sugar</ingredient>
      <ingredient>2 tablespoons ground ginger</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>Milk as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="178">
    <title>Herbed Corn</title>
    <ingredients>
      <ingredient>½ cup butter, softened</ingredient>
      <ingredient>2 tablespoon minced fresh parsley</ingredient>
      <ingredient>2 tablespoons minced fresh chives</ingredient>
      <ingredient>1 teaspoon dried thyme</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>¼ teaspoon cayenne pepper</ingredient>
      <ingredient>7 ears sweet corn, husks and silks carefully removed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="179">
    <title>Chicken and Andouille Sausage Gumbo</title>
    <ingredients>
      <ingredient>about 2 lbs (1 kg) chicken breasts</ingredient>
      <ingredient>1 cup (240 ml) canola oil</ingredient>
      <ingredient>1 cup (240 g) all-purpose flour</ingredient>
      <ingredient>2 bell peppers, chopped into ¼-inch pieces</ingredient>
      <ingredient>1 large onion, chopped into ¼-inch pieces</ingredient>
      <ingredient>4 stalks of celery, chopped into ¼-inch pieces</ingredient>
      <ingredient>Chicken stock or equivalent</ingredient>
      <ingredient>about ½ lb (¼ kg) Andouille sausage or other spicy sausage</ingredient>
      <ingredient>Cayenne pepper to taste</ingredient>
      <ingredient>Salt to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="180">
    <title>Salzburger Nockerl (Sweet Austrian Soufflé)</title>
    <ingredients>
      <ingredient>7 egg whites</ingredient>
      <ingredient>2 egg yolks</ingredient>
      <ingredient>½ cup caster sugar</ingredient>
      <ingredient>1 tbsp vanilla sugar</ingredient>
      <ingredient>1 ½ tbsp flour</ingredient>
      <ingredient>Zest of half a lemon</ingredient>
      <ingredient>Jam or custard sauce (as base or to serve with)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="181">
    <title>Drover's Damper</title>
    <ingredients>
      <ingredient>2 cups self-raising flour</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>2 teaspoons sugar</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
      <ingredient>1 cup milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="182">
    <title>Black Bean Soup and Salsa Verde</title>
    <ingredients>
      <ingredient>2 cans (840 g / 31 ounces) black beans, drained</ingredient>
      <ingredient>1½ cups low-sodium chicken broth</ingredient>
      <ingredient>1 cup Mexican salsa verde, or to taste</ingredient>
      <ingredient>¼ cup packed cilantro leaves, plus extra sprigs for garnish (optional)</ingredient>
      <ingredient>1 teaspoon ground cumin</ingredient>
    </ingredients>
  </recipe>
  <recipe id="183">
    <title>Fried Rice (Vegetarian)</title>
    <ingredients>
      <ingredient>2 packs (8 ea./800 g/1.8 lb) carrots, cut into pieces</ingredient>
      <ingredient>1 pack () bean sprouts, soaked in hot water and drained</ingredient>
      <ingredient>1 pack () broccoli florets, soaked in hot water and drained</ingredient>
      <ingredient>1 pack () mushrooms, quartered and soaked in hot water</ingredient>
      <ingredient>½ pack () cabbage, cut into pieces</ingredient>
      <ingredient>4 scallions, cut into pieces</ingredient>
      <ingredient>3 tbsp corn oil</ingredient>
      <ingredient>3 cloves garlic, minced</ingredient>
      <ingredient>¼ big onion, chopped</ingredient>
      <ingredient>1 cup () cooked rice</ingredient>
      <ingredient>2 tbsp salt</ingredient>
      <ingredient>1½ tbsp light soy sauce</ingredient>
      <ingredient>1 tbsp vegetarian oyster sauce substitute (or omit)</ingredient>
      <ingredient>1 tbsp pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="184">
    <title>Italian Rice Pudding</title>
    <ingredients>
      <ingredient>2 cups (500 ml/1.1 pint) water</ingredient>
      <ingredient>1 cup (110 g/3.9 oz) risotto rice</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
      <ingredient>3 cups () half and half</ingredient>
      <ingredient>1 cup () granulated sugar</ingredient>
      <ingredient>1 cinnamon stick</ingredient>
      <ingredient>1 piece of lemon peel</ingredient>
      <ingredient>Ground cinnamon to garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="185">
    <title>Kendal Mint Cake</title>
    <ingredients>
      <ingredient>450 g white granulated sugar</ingredient>
      <ingredient>1 tablespoon glucose syrup</ingredient>
      <ingredient>150 ml water</ingredient>
      <ingredient>1 tablespoon peppermint extract</ingredient>
      <ingredient>Vegetable oil (for greasing)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="186">
    <title>Broccoli Salad</title>
    <ingredients>
      <ingredient>7–8 cups (700–800 g / 1.5–1.8 lb) broccoli florets</ingredient>
      <ingredient>7–8 slices of crisp fried bacon, crumbled (smoked bacon works well)</ingredient>
      <ingredient>1 red or sweet onion, chopped (Vidalia are recommended)</ingredient>
      <ingredient>1 apple, chopped (optional)</ingredient>
      <ingredient>1 cup (80 g / 2.8 oz) raisins, plumped in boiling water</ingredient>
      <ingredient>1 cup (250 g / 8.8 oz) mayonnaise</ingredient>
      <ingredient>½ cup (110 g / 3.9 oz) granulated sugar (or equivalent artificial sweetener)</ingredient>
      <ingredient>½ cup (40 g / 1.4 oz) pecans or sunflower seeds</ingredient>
      <ingredient>dash of cider vinegar or lemon juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="187">
    <title>Barbecue Chicken Rub</title>
    <ingredients>
      <ingredient>4 tablespoons chili powder</ingredient>
      <ingredient>¼ cup () salt</ingredient>
      <ingredient>¼ cup () dry mustard powder</ingredient>
      <ingredient>¼ cup () lemon pepper</ingredient>
      <ingredient>¼ cup () dried rosemary</ingredient>
      <ingredient>¾ cup () turbinado or light brown sugar</ingredient>
      <ingredient>¼ cup () cayenne pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="188">
    <title>Butterbeer</title>
    <ingredients>
      <ingredient>1 pint vanilla ice cream, softened</ingredient>
      <ingredient>¼ cup butter, softened</ingredient>
      <ingredient>⅓ cup brown sugar</ingredient>
      <ingredient>2 teaspoons ground cinnamon</ingredient>
      <ingredient>1 teaspoon grated nutmeg</ingredient>
      <ingredient>1 quart apple juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="189">
    <title>Light Fluffy Pancakes</title>
    <ingredients>
      <ingredient>1 cup all-purpose bleached flour</ingredient>
      <ingredient>2 teaspoons sugar</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>¾ cup buttermilk</ingredient>
      <ingredient>¼ cup milk</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>2 tablespoon unsalted butter, melted</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>Vegetable oil for brushing griddle</ingredient>
    </ingredients>
  </recipe>
  <recipe id="190">
    <title>Microwave Chocolate Cake I</title>
    <ingredients>
      <ingredient>4 Tbsp granulated sugar</ingredient>
      <ingredient>4 Tbsp flour</ingredient>
      <ingredient>4 Tbsp baking cocoa</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>3 Tbsp milk</ingredient>
      <ingredient>3 Tbsp vegetable oil (soybean or sunflower oils work best)</ingredient>
      <ingredient>½–1 teaspoon vanilla extract</ingredient>
      <ingredient>3 Tbsp chocolate chips (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="191">
    <title>Traditional Beef Stroganoff</title>
    <ingredients>
      <ingredient>2 pounds (900 g) beef chuck roast</ingredient>
      <ingredient>½ teaspoon (2.5 ml) salt</ingredient>
      <ingredient>½ teaspoon (2.5 ml) ground black pepper</ingredient>
      <ingredient>8 tablespoons (110 g) butter</ingredient>
      <ingredient>4 green onions (white parts only), sliced</ingredient>
      <ingredient>4 tablespoons (60 ml) all-purpose flour</ingredient>
      <ingredient>10.5 ounces (300 ml) condensed beef broth</ingredient>
      <ingredient>1 teaspoon (5 ml) prepared mustard</ingredient>
      <ingredient>6 ounces (150 g) sliced canned mushrooms, drained</ingredient>
      <ingredient>⅓ cup (160 ml) sour cream</ingredient>
      <ingredient>⅓ cup (160 ml) white wine</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Ground black pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="192">
    <title>Chocolate Bananas Foster</title>
    <ingredients>
      <ingredient>4 slightly unripe bananas, peeled and halved lengthwise</ingredient>
      <ingredient>semisweet chocolate, finely chopped</ingredient>
      <ingredient>2 tablespoons unsalted butter</ingredient>
      <ingredient>½ cup (60 ml / 2 oz) dark rum</ingredient>
      <ingredient>2 teaspoons orange zest, finely grated</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>¼ cup (50 g / 1.8 oz) granulated sugar</ingredient>
      <ingredient>½ teaspoon freshly-ground allspice</ingredient>
      <ingredient>½ teaspoon freshly-grated nutmeg</ingredient>
      <ingredient>½ teaspoon freshly-ground cinnamon</ingredient>
      <ingredient>1 tablespoon pure vanilla extract</ingredient>
      <ingredient>Powdered sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="193">
    <title>Hummus (Greek)</title>
    <ingredients>
      <ingredient>3 cups raw dried chickpeas (or skip the soaking and cooking steps, and use 7 cups of drained tinned/canned chickpeas)</ingredient>
      <ingredient>9 cups water</ingredient>
      <ingredient>1 tbsp cooking oil</ingredient>
      <ingredient>¾ cup (175 g) tahini (ground sesame seeds)</ingredient>
      <ingredient>¾ cup (175 g) freshly squeezed lemon juice</ingredient>
      <ingredient>12 cloves of garlic (peeled and roughly chopped)</ingredient>
      <ingredient>½ cup extra virgin olive oil</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>½ tsp freshly-ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="194">
    <title>Thousand Island Dressing</title>
    <ingredients>
      <ingredient>1 cup (235 ml) mayonnaise</ingredient>
      <ingredient>¼ cup (60 ml) ketchup</ingredient>
      <ingredient>2 tablespoons (30 ml) white vinegar</ingredient>
      <ingredient>1 tablespoon (15 ml) granulated sugar</ingredient>
      <ingredient>1 tablespoon (15 ml) sweet pickle relish</ingredient>
      <ingredient>2 teaspoons (10 ml) finely-minced onions</ingredient>
      <ingredient>¼ teaspoon (1 ml) salt</ingredient>
      <ingredient>1 dash of pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="195">
    <title>Nuremberg Gingerbread</title>
    <ingredients>
      <ingredient>500 g honey</ingredient>
      <ingredient>250 g granulated sugar</ingredient>
      <ingredient>150 g flour</ingredient>
      <ingredient>1 tsp cloves, ground</ingredient>
      <ingredient>1 tsp nutmeg</ingredient>
      <ingredient>1 tsp cardamom</ingredient>
      <ingredient>1 tbsp cinnamon</ingredient>
      <ingredient>1 pinch of ground ginger</ingredient>
      <ingredient>Grated zest of 1 orange</ingredient>
      <ingredient>Grated zest of 1 lemon</ingredient>
      <ingredient>200 g chopped hazelnuts</ingredient>
      <ingredient>50 g lemon flavoring</ingredient>
      <ingredient>50 g orange flavoring</ingredient>
      <ingredient>Gingerbread wafers</ingredient>
      <ingredient>1 packet of baking powder</ingredient>
    </ingredients>
  </recipe>
  <recipe id="196">
    <title>Khubz Muluwah (Yemenite Layered Flatbread)</title>
    <ingredients>
      <ingredient>4 cup of all-purpose wheat flour</ingredient>
      <ingredient>2¼ cup of water</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>200 g ghee or melted butter</ingredient>
      <ingredient>3 tbsp black cumin (''Nigella sativa'')</ingredient>
    </ingredients>
  </recipe>
  <recipe id="197">
    <title>Basic Mulling Spice</title>
    <ingredients>
      <ingredient>6 cinnamon sticks</ingredient>
      <ingredient>1 small whole nutmeg</ingredient>
      <ingredient>½ cup () whole cloves</ingredient>
      <ingredient>½ cup () whole allspice</ingredient>
      <ingredient>Grated peel of 1 whole orange</ingredient>
    </ingredients>
  </recipe>
  <recipe id="198">
    <title>Apple Tapioca</title>
    <ingredients>
      <ingredient>¾ cup pearl tapioca or ½ cup minute (instant) tapioca</ingredient>
      <ingredient>2 cups boiling water</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>6 apples</ingredient>
      <ingredient>½ cup brown sugar</ingredient>
      <ingredient>1 teaspoon cinnamon</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="199">
    <title>Roman Soup</title>
    <ingredients>
      <ingredient>4 oz (115 g) breadcrumbs</ingredient>
      <ingredient>Stock</ingredient>
      <ingredient>3.5 oz (100 g) butter</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>Chopped parsley</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Nutmeg</ingredient>
      <ingredient>2 tbsp flour</ingredient>
      <ingredient>1 tbsp grated Parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="200">
    <title>Basic Flapjacks</title>
    <ingredients>
      <ingredient>110 g (½ cup or 4 oz) light brown sugar</ingredient>
      <ingredient>175 g (1½ cups or 6 oz) butter</ingredient>
      <ingredient>1 dessert spoon golden syrup</ingredient>
      <ingredient>175 g (1½ cups or 6 oz) rolled oats</ingredient>
    </ingredients>
  </recipe>
  <recipe id="201">
    <title>Orange Brulée</title>
    <ingredients>
      <ingredient>1 large navel orange</ingredient>
      <ingredient>1 large Cara Cara orange</ingredient>
      <ingredient>1 tablespoon unsalted butter, melted</ingredient>
      <ingredient>2 tablespoons brown sugar</ingredient>
      <ingredient>1 pinch cinnamon</ingredient>
      <ingredient>Vanilla yogurt</ingredient>
      <ingredient>Mint sprigs, for optional garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="202">
    <title>Cheese Dumplings</title>
    <ingredients>
      <ingredient>250 g (8.8 oz / 1¾ cups) white crustless bread, finely diced</ingredient>
      <ingredient>250 ml (8.5 fl oz / 1 cup) milk</ingredient>
      <ingredient>2–3 eggs</ingredient>
      <ingredient>250 g (8.8 oz / 2½ cups) grated cheese (e.g. Pinzgauer beer cheese, Tyrolean grey cheese )</ingredient>
      <ingredient>50 g (1.8 oz) butter</ingredient>
      <ingredient>1 onion, thinly-sliced</ingredient>
      <ingredient>1 pinch each of salt, pepper, parsley, and caraway seeds</ingredient>
      <ingredient>Flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="203">
    <title>Hermits</title>
    <ingredients>
      <ingredient>2 cups (275 g/9.7 oz) all-purpose flour</ingredient>
      <ingredient>⅔ cup () seedless raisins (a handful more if you like them)</ingredient>
      <ingredient>⅔ cup () packed dark brown sugar</ingredient>
      <ingredient>2½ teaspoons ground ginger</ingredient>
      <ingredient>2 teaspoons ground cinnamon</ingredient>
      <ingredient>1 teaspoon ground cloves</ingredient>
      <ingredient>1 teaspoon baking powder</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ cup () molasses</ingredient>
      <ingredient>6 tablespoons butter, melted</ingredient>
      <ingredient>2 teaspoons vanilla extract</ingredient>
      <ingredient>1 egg</ingredient>
    </ingredients>
  </recipe>
  <recipe id="204">
    <title>Milk Toast I</title>
    <ingredients>
      <ingredient>1 pint (570 ml) milk, part cream if the person is not forbidden that</ingredient>
      <ingredient>4 slices good bread, freshly toasted</ingredient>
      <ingredient>Sweet butter, if allowed</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="205">
    <title>Cherbet Meliana (Algerian Cherry Beverage)</title>
    <ingredients>
      <ingredient>1 kg of sugar cubes</ingredient>
      <ingredient>1 glass of warm water</ingredient>
      <ingredient>1 glass of pressed cherry juice</ingredient>
      <ingredient>1 tsp of broken cherry pits</ingredient>
    </ingredients>
  </recipe>
  <recipe id="206">
    <title>Turkey and Lima Beans</title>
    <ingredients>
      <ingredient>500 g (1 lb) minced or ground turkey</ingredient>
      <ingredient>1 cup dried lima beans</ingredient>
      <ingredient>1–2 onions, sliced</ingredient>
      <ingredient>2–3 stalks of celery</ingredient>
      <ingredient>1 handful of fresh sage, chopped (or 1–2 tsp of dried sage)</ingredient>
      <ingredient>2 tsp ground coriander seed</ingredient>
      <ingredient>1 tsp ground cumin</ingredient>
      <ingredient>1–2 tsp chile flakes or powder (or hot paprika)</ingredient>
      <ingredient>2–3 tbsp olive oil</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper, to taste</ingredient>
      <ingredient>water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="207">
    <title>Eastern North Carolina Barbecued Pig</title>
    <ingredients>
      <ingredient>80 pound pig (butchered with head removed)</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>40 pounds charcoal (for charcoal cooking option)</ingredient>
      <ingredient>Your favorite vinegar-based Eastern NC sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="208">
    <title>Spicy Chicken Cutlets</title>
    <ingredients>
      <ingredient>4 ea. (about 1 pound) chicken breasts, thinly-sliced</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Freshly-ground black pepper</ingredient>
      <ingredient>¼ cup all-purpose flour</ingredient>
      <ingredient>3 tbsp vegetable oil</ingredient>
      <ingredient>½ cup chicken broth</ingredient>
      <ingredient>¼ cup vodka or vermouth (optional)</ingredient>
      <ingredient>Juice of 1 lime</ingredient>
      <ingredient>2 tbsp minced pickled jalapeños</ingredient>
      <ingredient>1 can (15 oz) diced tomatoes</ingredient>
      <ingredient>1 tsp cornstarch</ingredient>
      <ingredient>1 tbsp cold water</ingredient>
      <ingredient>2 tbsp chopped fresh cilantro</ingredient>
    </ingredients>
  </recipe>
  <recipe id="209">
    <title>Bolognese Sauce</title>
    <ingredients>
      <ingredient>1.5 lb (675 g) of lean ground beef, at room temperature</ingredient>
      <ingredient>2 large egg whites, at room temperature</ingredient>
      <ingredient>1 can (28 oz / 800 g) of stewed San Marzano or Roma (''Italian'') tomatoes</ingredient>
      <ingredient>1 can (6 oz / 170 g) tomato paste</ingredient>
      <ingredient>6 cloves of garlic, peeled</ingredient>
      <ingredient>2 Tbsp olive oil</ingredient>
      <ingredient>Bay leaf</ingredient>
      <ingredient>Oregano</ingredient>
    </ingredients>
  </recipe>
  <recipe id="210">
    <title>Habet Hlawa (Algerian Anise Beverage)</title>
    <ingredients>
      <ingredient>1 cup anise seeds</ingredient>
      <ingredient>12 dl water</ingredient>
      <ingredient>Sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="211">
    <title>Peas Supreme</title>
    <ingredients>
      <ingredient>1 package (16 ounces) frozen green peas</ingredient>
      <ingredient>2 tablespoons butter</ingredient>
      <ingredient>1 can (4 ounces) sliced mushrooms, juice reserved</ingredient>
      <ingredient>1 tablespoon flour</ingredient>
      <ingredient>1 can (8 ounces) water chestnuts</ingredient>
      <ingredient>Cooking spray</ingredient>
      <ingredient>¼ cup bread crumbs (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="212">
    <title>Brown Rice Breakfast Bowl</title>
    <ingredients>
      <ingredient>½ cup oat milk</ingredient>
      <ingredient>1 ½ cups cooked brown rice</ingredient>
      <ingredient>4 dates, chopped</ingredient>
      <ingredient>2 pinches of cinnamon</ingredient>
      <ingredient>¼ cup unsalted pumpkin seeds</ingredient>
    </ingredients>
  </recipe>
  <recipe id="213">
    <title>New Mexico Pork Tamales</title>
    <ingredients>
      <ingredient>1 cup shredded cooked pork</ingredient>
      <ingredient>1 cup shredded cooked chicken</ingredient>
      <ingredient>1 can (15 oz / 400 g) beanless chili con carne</ingredient>
      <ingredient>2 tablespoons cooking oil</ingredient>
      <ingredient>1 tablespoon chili powder</ingredient>
      <ingredient>1 tablespoon garlic powder</ingredient>
      <ingredient>2 teaspoons ground cumin</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>⅛ teaspoon freshly ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="214">
    <title>Sour Cream Chili Sauce</title>
    <ingredients>
      <ingredient>6 ounces mayonnaise</ingredient>
      <ingredient>6 ounces sour cream</ingredient>
      <ingredient>1½–2 ounces chili sauce</ingredient>
      <ingredient>1/6 tsp cayenne pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="215">
    <title>Pineapple Tarts</title>
    <ingredients>
      <ingredient>½ pound prepared puff pastry</ingredient>
      <ingredient>¾ cup white granulated sugar</ingredient>
      <ingredient>3 tablespoons water</ingredient>
      <ingredient>4 ea. ½-inch thick fresh or canned pineapple slices, tough inner core removed</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Freshly ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="216">
    <title>Nonpareil Sauce (Hartshorne)</title>
    <ingredients>
      <ingredient>1 slice of ham, chopped fine</ingredient>
      <ingredient>1 breast of roasted fowl, chopped fine</ingredient>
      <ingredient>1 pickled cucumber, chopped fine</ingredient>
      <ingredient>1 hard-boiled egg yolk, minced</ingredient>
      <ingredient>1 anchovy, minced</ingredient>
      <ingredient>1 tsp parsley, minced</ingredient>
      <ingredient>1 shallot, chopped fine</ingredient>
      <ingredient>200 ml catsup (ketchup)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="217">
    <title>Potatoes Anna</title>
    <ingredients>
      <ingredient>4 potatoes, optionally peeled</ingredient>
      <ingredient>100 g butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="218">
    <title>Sweet Southern Chicken Salad</title>
    <ingredients>
      <ingredient>4 skinless chicken breasts</ingredient>
      <ingredient>2 stalks celery</ingredient>
      <ingredient>¼ cup peppercorns</ingredient>
      <ingredient>2 bay leaves</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 cup mayonnaise</ingredient>
      <ingredient>1 cup mango chutney</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="219">
    <title>Chicken Barbecue Sauce</title>
    <ingredients>
      <ingredient>2 tablespoons (30 mL) peanut oil</ingredient>
      <ingredient>1 teaspoon (5 mL) walnut oil</ingredient>
      <ingredient>2 tablespoons (30 mL) mild chili sauce (the kind just slightly hotter than ketchup)</ingredient>
      <ingredient>1 teaspoon (5 mL) Worcestershire sauce (see below for vegetarian alternative)</ingredient>
      <ingredient>1 teaspoon (5 mL) teriyaki marinade</ingredient>
      <ingredient>2 teaspoons (10 mL) tandoori powder</ingredient>
      <ingredient>2 mL ground white pepper</ingredient>
      <ingredient>2 mL herbal salt</ingredient>
      <ingredient>1 small, dried, crunched piri-piri chile pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="220">
    <title>Sesame Milk</title>
    <ingredients>
      <ingredient>½ cup tahini</ingredient>
      <ingredient>1 tsp maple syrup or other vegan sweetener</ingredient>
      <ingredient>1 tsp salt or soy sauce</ingredient>
      <ingredient>2 cups water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="221">
    <title>Buckeyes</title>
    <ingredients>
      <ingredient>1 cup (320 g/11 oz) peanut butter</ingredient>
      <ingredient>2 tablespoons melted butter</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>3 cups () powdered sugar</ingredient>
      <ingredient>1 small bag () semi-sweet chocolate chips</ingredient>
      <ingredient>25 toothpicks</ingredient>
    </ingredients>
  </recipe>
  <recipe id="222">
    <title>Hashbrown Casserole</title>
    <ingredients>
      <ingredient>32 oz frozen hash browns</ingredient>
      <ingredient>2 cups shredded cheddar cheese</ingredient>
      <ingredient>1 can cream of chicken soup</ingredient>
      <ingredient>1 cup sour cream</ingredient>
      <ingredient>¼ cup melted butter (you can omit this to save calories and reduce the fat content)</ingredient>
      <ingredient>½ cup chopped green onions (optional)</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon pepper</ingredient>
      <ingredient>1 cup corn flakes cereal tossed with 1 tablespoon melted butter for topping</ingredient>
    </ingredients>
  </recipe>
  <recipe id="223">
    <title>Gooey Butter Cake</title>
    <ingredients>
      <ingredient>1 box (18.25 oz) of yellow cake mix</ingredient>
      <ingredient>3 eggs</ingredient>
      <ingredient>8 oz butter</ingredient>
      <ingredient>8 oz cream cheese</ingredient>
      <ingredient>1 tsp vanilla extract</ingredient>
      <ingredient>1 lb confectioners sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="224">
    <title>Potage Parmentier</title>
    <ingredients>
      <ingredient>3–4 cups (~1 lb / 450 g) sliced leeks or onions</ingredient>
      <ingredient>3–4 cups (700–900 g / 2 lb) floury potatoes (e.g. Idaho, Maris Piper), peeled and thickly sliced</ingredient>
      <ingredient>2 quarts (2 L) water</ingredient>
      <ingredient>2 tbsp table salt or 1 tbsp sea/rock salt</ingredient>
      <ingredient>White pepper, freshly ground, to taste</ingredient>
      <ingredient>4–6 tbsp heavy (double) cream</ingredient>
      <ingredient>1–2 cups (up to 450 g / 1 lb) vegetables (optional), thinly sliced</ingredient>
      <ingredient>1–2 handfuls flat-leaf parsley or watercress (optional), rough chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="225">
    <title>Maple Beans</title>
    <ingredients>
      <ingredient>625 ml (2 ½ cups) small dried white beans</ingredient>
      <ingredient>2 L (8 cups) water</ingredient>
      <ingredient>1 large sweet onion, finely diced</ingredient>
      <ingredient>250 ml (1 cup) maple syrup</ingredient>
      <ingredient>30 ml (2 Tbsp) dark brown sugar</ingredient>
      <ingredient>30 ml (2 Tbsp) butter</ingredient>
      <ingredient>2 ml (½ tsp) dry mustard</ingredient>
      <ingredient>5 ml (½ tsp) ground pepper</ingredient>
      <ingredient>5 ml (1 tsp) salt</ingredient>
      <ingredient>6 slices side bacon OR 60 ml (¼ cup) bacon runoff</ingredient>
    </ingredients>
  </recipe>
  <recipe id="226">
    <title>Chicken Biryani</title>
    <ingredients>
      <ingredient>2 cups rice (preferably Basmati)</ingredient>
      <ingredient>500 g (1 lb) chicken</ingredient>
      <ingredient>6 tablespoons oil</ingredient>
      <ingredient>300 ml (10 oz) yoghurt</ingredient>
      <ingredient>3 cloves of garlic, crushed and chopped</ingredient>
      <ingredient>1.5 cm ginger, peeled and sliced</ingredient>
      <ingredient>5 large onions, chopped</ingredient>
      <ingredient>½ cup tomatoes, puréed</ingredient>
      <ingredient>2 chiles, chopped</ingredient>
      <ingredient>1 teaspoon turmeric powder</ingredient>
      <ingredient>5–6 strands saffron</ingredient>
      <ingredient>8 cloves</ingredient>
      <ingredient>10 cm (4 inches) cinnamon stick</ingredient>
      <ingredient>5 black pepper corns</ingredient>
      <ingredient>8 cardamom pods</ingredient>
      <ingredient>1 teaspoon cumin</ingredient>
      <ingredient>Salt to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="227">
    <title>Champagne Vinaigrette</title>
    <ingredients>
      <ingredient>1 garlic clove</ingredient>
      <ingredient>1 cup champagne vinegar</ingredient>
      <ingredient>½ teaspoon freshly ground black pepper</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>2 teaspoons Dijon mustard</ingredient>
      <ingredient>2 cups extra virgin olive oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="228">
    <title>Spinach Mushroom Pesto Spaghetti</title>
    <ingredients>
      <ingredient>225 g (8 oz) spaghetti</ingredient>
      <ingredient>2 tablespoon olive oil</ingredient>
      <ingredient>140 g (5 oz) spinach</ingredient>
      <ingredient>200 g (7 oz) mushrooms, sliced</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 teaspoon pepper</ingredient>
      <ingredient>1 cup (275 g / 9.5 oz) pesto</ingredient>
      <ingredient>½ cup (60 g / 2 oz) grated parmesan cheese, plus extra for sprinkling</ingredient>
    </ingredients>
  </recipe>
  <recipe id="229">
    <title>Florida Style Crab Cakes</title>
    <ingredients>
      <ingredient>1 teaspoon Florida Bay seasoning (see note)</ingredient>
      <ingredient>½ cup mayonnaise</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>½ tablespoon Dijon mustard</ingredient>
      <ingredient>¼ teaspoon cayenne</ingredient>
      <ingredient>1 tablespoon thinly-sliced chives</ingredient>
      <ingredient>1 tablespoon finely-chopped cilantro</ingredient>
      <ingredient>½ teaspoon ground coriander</ingredient>
      <ingredient>Juice of ½ lime</ingredient>
      <ingredient>White pepper, to taste</ingredient>
      <ingredient>Salt, to taste</ingredient>
      <ingredient>⅓ cup Italian bread crumbs</ingredient>
      <ingredient>2 pounds lump crab meat, picked over to remove shell bits and cartilage</ingredient>
      <ingredient>2 tablespoons butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="230">
    <title>Corn and Shrimp Chowder</title>
    <ingredients>
      <ingredient>1 teaspoon olive oil</ingredient>
      <ingredient>1 onion, chopped</ingredient>
      <ingredient>1 carrot chopped</ingredient>
      <ingredient>1 clove garlic, chopped</ingredient>
      <ingredient>3½ cups canned chicken broth</ingredient>
      <ingredient>1 teaspoon dill seeds</ingredient>
      <ingredient>3 cups frozen corn kernels</ingredient>
      <ingredient>1½ pounds (675 g) medium shrimp, shelled</ingredient>
      <ingredient>¼ cup light cream or milk</ingredient>
      <ingredient>1 tablespoon fresh parsley, chopped</ingredient>
      <ingredient>Salt and pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="231">
    <title>Orange Cardamom Pancakes</title>
    <ingredients>
      <ingredient>1 cup all-purpose bleached flour</ingredient>
      <ingredient>2 teaspoons sugar</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>1 teaspoon finely grated orange zest</ingredient>
      <ingredient>¼ teaspoon ground cardamom</ingredient>
      <ingredient>¾ cup buttermilk</ingredient>
      <ingredient>¼ cup milk</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>2 tablespoons unsalted butter, melted</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>Vegetable oil for brushing griddle</ingredient>
    </ingredients>
  </recipe>
  <recipe id="232">
    <title>Chicken Quesadilla</title>
    <ingredients>
      <ingredient>1 tablespoon sesame oil</ingredient>
      <ingredient>1 tablespoon minced garlic</ingredient>
      <ingredient>½ tablespoon crushed red pepper</ingredient>
      <ingredient>1 medium yellow onion, julienned</ingredient>
      <ingredient>1 red bell pepper, julienned</ingredient>
      <ingredient>1 green bell pepper, julienned</ingredient>
      <ingredient>1 tablespoon sesame seeds</ingredient>
      <ingredient>2 tablespoons teriyaki marinade/sauce</ingredient>
      <ingredient>4 boneless skinless chicken breasts (about 6 ounces each), grilled and cut into ½-inch strips</ingredient>
      <ingredient>1 tablespoon chopped cilantro</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>4 ea. 10-inch flour tortillas</ingredient>
      <ingredient>8 ounces (about 2 cups) shredded Colby Jack cheese</ingredient>
      <ingredient>About 2 teaspoons butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="233">
    <title>Café au Lait</title>
    <ingredients>
      <ingredient>4 cups brewed coffee or 1.5–2 cups (350–475 ml) cold coffee concentrate</ingredient>
      <ingredient>4 cups (950 ml) milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="234">
    <title>Pancakes (North American)</title>
    <ingredients>
      <ingredient>120 g (½ cup or 4 oz) wheat flour (white, whole grain or 1:1 mix of white and whole grain)</ingredient>
      <ingredient>1 ½ tsp baking powder</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>250 ml (1 cup or 8 fl oz) milk (substitute buttermilk or 1:1 mix of milk and buttermilk)</ingredient>
      <ingredient>1 egg, separated</ingredient>
      <ingredient>1 tbsp white sugar (optional; this will add a sweetness to your pancakes and is recommended if you are not using any sauces, syrups or ingredient such as bananas or blueberries that will add natural sugars to the mix)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="235">
    <title>Simple Italian Sausage Spaghetti Dinner</title>
    <ingredients>
      <ingredient>8 ounces whole grain thin spaghetti</ingredient>
      <ingredient>1 tsp olive oil</ingredient>
      <ingredient>1 small onion</ingredient>
      <ingredient>½ pound mild or hot Italian sausage</ingredient>
      <ingredient>½ cups red or dry white wine</ingredient>
      <ingredient>2 cans (28 ounces) no-salt-added diced tomatoes</ingredient>
      <ingredient>1 can (6 ounces) no-salt-added tomato paste</ingredient>
      <ingredient>1 tsp minced garlic</ingredient>
      <ingredient>1 tsp sugar</ingredient>
      <ingredient>1 tsp dried Italian seasoning</ingredient>
      <ingredient>¼ cup grated Parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="236">
    <title>Chocolate Crinkles</title>
    <ingredients>
      <ingredient>½ cup (120 ml) vegetable oil</ingredient>
      <ingredient>4 squares (4 oz / 115 g) unsweetened chocolate, melted</ingredient>
      <ingredient>2 cups (480 ml) white granulated sugar</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>2 tsp (10 ml) vanilla extract</ingredient>
      <ingredient>2 cups (480 ml) all purpose flour</ingredient>
      <ingredient>2 tsp (10 ml) baking powder</ingredient>
      <ingredient>½ tsp (2.5 ml) salt</ingredient>
      <ingredient>1 cup (240 ml) confectioners' sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="237">
    <title>Bacon and Egg Stuffed Tomatoes</title>
    <ingredients>
      <ingredient>6 large tomatoes, washed</ingredient>
      <ingredient>Salt and pepper to taste</ingredient>
      <ingredient>6 slices bacon, cooked and crumbled; or 4 tablespoons bacon bits</ingredient>
      <ingredient>¾ cups diced celery</ingredient>
      <ingredient>6 hard boiled eggs</ingredient>
      <ingredient>⅓ cup mayonnaise</ingredient>
      <ingredient>2 teaspoon chopped fresh parsley</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>¼ teaspoon pepper</ingredient>
      <ingredient>Paprika</ingredient>
    </ingredients>
  </recipe>
  <recipe id="238">
    <title>Lemon Puddings (Baked)</title>
    <ingredients>
      <ingredient>Zest and juice of 1 large lemon</ingredient>
      <ingredient>3 eggs, beaten</ingredient>
      <ingredient>½ cup (110 g/3.9 oz) caster sugar, plus extra for dusting</ingredient>
      <ingredient>1 stick () unsalted butter, softened, plus extra for greasing</ingredient>
      <ingredient>½ cup (60 ml/2 fl oz) white wine</ingredient>
      <ingredient>¼ cup () brandy</ingredient>
      <ingredient>1 teaspoon rose water</ingredient>
      <ingredient>1 sheet () ready-rolled puff pastry</ingredient>
      <ingredient>All-purpose flour for dusting</ingredient>
    </ingredients>
  </recipe>
  <recipe id="239">
    <title>Velouté Sauce</title>
    <ingredients>
      <ingredient>¼ cup (4 tbsp) butter</ingredient>
      <ingredient>¼ cup (60 g) flour</ingredient>
      <ingredient>2 cups (480 ml) boiling white stock</ingredient>
      <ingredient>Salt, to taste</ingredient>
      <ingredient>White pepper, to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="240">
    <title>Queen of Puddings</title>
    <ingredients>
      <ingredient>2 cups milk</ingredient>
      <ingredient>3 oz (½ cup / 85 g) white sugar</ingredient>
      <ingredient>Zest of 1 lemon</ingredient>
      <ingredient>2 oz (4 Tbsp / 55 g) butter</ingredient>
      <ingredient>6 oz (about 4 cups / 170 g) freshly-grated bread crumbs</ingredient>
      <ingredient>4 eggs, separated</ingredient>
      <ingredient>4 Tbsp raspberry jam, or jam of choice</ingredient>
      <ingredient>2 Tbsp vanilla sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="241">
    <title>Curry Fried Rice</title>
    <ingredients>
      <ingredient>3 tbsp cooking oil</ingredient>
      <ingredient>2 tbsp sesame oil</ingredient>
      <ingredient>2 cloves garlic, crushed and minced</ingredient>
      <ingredient>2 scallions, cut into 2 cm pieces</ingredient>
      <ingredient>200 g sukiyaki beef</ingredient>
      <ingredient>100 g bean sprouts, soaked in hot water</ingredient>
      <ingredient>200 g chicken, diced</ingredient>
      <ingredient>1 cup (600 g) Basmati rice, cooked</ingredient>
      <ingredient>10 g chilli powder</ingredient>
      <ingredient>20 g curry powder</ingredient>
      <ingredient>2 tbsp light soy sauce</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="242">
    <title>Tartar Sauce</title>
    <ingredients>
      <ingredient>10 ounces (280 g) mayonnaise</ingredient>
      <ingredient>2 ¼ ounces (65 ml) ketchup</ingredient>
      <ingredient>2 ounces (55 ml) mustard</ingredient>
      <ingredient>2 ounces (55 ml) sweet pickle relish or finely chopped sweet pickles</ingredient>
      <ingredient>¼ teaspoon garlic salt</ingredient>
      <ingredient>½ teaspoon celery salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="243">
    <title>Gingerbread Pancakes I</title>
    <ingredients>
      <ingredient>1 cup all-purpose bleached flour</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>½ teaspoon ground cinnamon</ingredient>
      <ingredient>1½ teaspoons ground ginger</ingredient>
      <ingredient>⅛ teaspoon ground cloves</ingredient>
      <ingredient>¾ cup buttermilk</ingredient>
      <ingredient>¼ cup milk</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>2 tablespoons unsalted butter, melted</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>4 teaspoons molasses</ingredient>
      <ingredient>Vegetable oil for brushing griddle</ingredient>
    </ingredients>
  </recipe>
  <recipe id="244">
    <title>Bison Loaf</title>
    <ingredients>
      <ingredient>2 pounds (900 g) ground bison meat</ingredient>
      <ingredient>1&amp;frac12; cups soft bread crumbs (from about 2 slices of bread) or &amp;frac12; cup fine dry bread crumbs</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>&amp;frac12; cup 1% milk</ingredient>
      <ingredient>&amp;frac12; cup chopped onion</ingredient>
      <ingredient>&amp;frac12; medium green pepper, chopped</ingredient>
      <ingredient>2 teaspoons Worcestershire sauce (optional)</ingredient>
      <ingredient>1 teaspoon garlic powder</ingredient>
      <ingredient>&amp;frac12; teaspoon salt</ingredient>
      <ingredient>&amp;frac12; teaspoon pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="245">
    <title>Limoncello II</title>
    <ingredients>
      <ingredient>5–7 unwaxed lemons</ingredient>
      <ingredient>300 ml 95% ABV grain alcohol</ingredient>
      <ingredient>700 ml water</ingredient>
      <ingredient>500 ml sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="246">
    <title>Crab and Corn Salad</title>
    <ingredients>
      <ingredient>8 oz imitation crab meat</ingredient>
      <ingredient>16 oz canned whole kernel sweet corn</ingredient>
      <ingredient>½ cup mayonnaise</ingredient>
      <ingredient>1–2 green onions</ingredient>
      <ingredient>Shredded cheese (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="247">
    <title>Fried Bananas</title>
    <ingredients>
      <ingredient>4 ripe bananas, peeled and sliced</ingredient>
      <ingredient>2 tablespoons butter</ingredient>
      <ingredient>2 tablespoons brown sugar</ingredient>
      <ingredient>1 teaspoon cinnamon (optional)</ingredient>
      <ingredient>Vanilla ice cream (optional, for serving)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="248">
    <title>Chunky Cran Apple Bran Muffins</title>
    <ingredients>
      <ingredient>¾ cup (180 g) natural wheat bran</ingredient>
      <ingredient>¾ cup (180 g) milk</ingredient>
      <ingredient>1 ½ cup (360 g) all-purpose flour</ingredient>
      <ingredient>1 ½ teaspoon baking powder</ingredient>
      <ingredient>1 ½ teaspoon cinnamon</ingredient>
      <ingredient>¾ teaspoon salt</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>⅛ teaspoon cloves</ingredient>
      <ingredient>¾ cup (180 g) brown sugar</ingredient>
      <ingredient>⅓ cup (80 ml) vegetable oil</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>1 ½ cup (360 g) chopped, peeled apples</ingredient>
      <ingredient>½ cup (120 g) dried cranberries</ingredient>
    </ingredients>
  </recipe>
  <recipe id="249">
    <title>Ginger Beer</title>
    <ingredients>
      <ingredient>100–300 grams fresh ginger root, peeled and grated</ingredient>
      <ingredient>1 whole lemon, zested and juiced OR 2 tsp cream of tartar mixed with lemon extract or zest to make a lemon juice substitute.</ingredient>
      <ingredient>500 grams sugar</ingredient>
      <ingredient>Water</ingredient>
      <ingredient>Fermentation starter (see note)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="250">
    <title>Babi Panggang Sauce</title>
    <ingredients>
      <ingredient>1 small onion</ingredient>
      <ingredient>1 clove of garlic</ingredient>
      <ingredient>1 tablespoon of oil</ingredient>
      <ingredient>1.5 deciliter (150 ml) of chicken broth</ingredient>
      <ingredient>2 tablespoons of sugar</ingredient>
      <ingredient>1 tablespoon of sherry</ingredient>
      <ingredient>1 can of tomato mash</ingredient>
    </ingredients>
  </recipe>
  <recipe id="251">
    <title>Breakfast Dürüm</title>
    <ingredients>
      <ingredient>1 large sheet of lavash or yufka flatbread</ingredient>
      <ingredient>1 tbsp water</ingredient>
      <ingredient>1 russet potato, grated</ingredient>
      <ingredient>4 cups hot water</ingredient>
      <ingredient>4 tbsp butter or olive oil, divided</ingredient>
      <ingredient>½ cup thinly sliced baby bella or Crimini mushrooms</ingredient>
      <ingredient>1 handful of fresh spinach</ingredient>
      <ingredient>2 large eggs</ingredient>
      <ingredient>1 tbsp milk</ingredient>
      <ingredient>¼ cup shredded sharp cheddar</ingredient>
      <ingredient>½ ea. onion, diced</ingredient>
      <ingredient>5 thin slices cooked beef sirloin or flank</ingredient>
    </ingredients>
  </recipe>
  <recipe id="252">
    <title>Egg Casserole</title>
    <ingredients>
      <ingredient>8 slices of bread</ingredient>
      <ingredient>7–8 eggs</ingredient>
      <ingredient>2 cups milk</ingredient>
      <ingredient>1 stick butter, melted</ingredient>
      <ingredient>2 cups diced ham</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>1 tablespoon prepared mustard</ingredient>
      <ingredient>2 cups grated Velveeta cheese</ingredient>
      <ingredient>1 dash each of red pepper, paprika, and garlic powder</ingredient>
    </ingredients>
  </recipe>
  <recipe id="253">
    <title>Chip Butty</title>
    <ingredients>
      <ingredient>Chips from a chip shop or homemade</ingredient>
      <ingredient>Sliced white bread, or pita bread for kebab-shop style</ingredient>
      <ingredient>Butter</ingredient>
      <ingredient>Ketchup or a brown sauce (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="254">
    <title>Tuscan Mushroom Risotto</title>
    <ingredients>
      <ingredient>¼ cup unsalted butter</ingredient>
      <ingredient>2 garlic cloves, chopped</ingredient>
      <ingredient>2 tablespoons shallots, chopped</ingredient>
      <ingredient>~½ cup dry porcini mushrooms</ingredient>
      <ingredient>1 cup white mushrooms, diced</ingredient>
      <ingredient>1½ cups risotto rice</ingredient>
      <ingredient>½ cup white wine</ingredient>
      <ingredient>5 cups chicken broth or vegetable broth</ingredient>
      <ingredient>¼ cup heavy cream</ingredient>
      <ingredient>1 cup choice of Parmesan, Romano cheese, or Asiago cheese</ingredient>
      <ingredient>Salt and freshly ground pepper to taste</ingredient>
      <ingredient>1 tablespoon parsley, chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="255">
    <title>Christmas Pudding II</title>
    <ingredients>
      <ingredient>½ lb (225 g) raisins</ingredient>
      <ingredient>¾ lb (340 g) currants</ingredient>
      <ingredient>½ lb (225 g) sultanas</ingredient>
      <ingredient>½ lb (225 g) white granulated sugar (or less)</ingredient>
      <ingredient>¾ lb (340 g) shredded suet (can be vegetarian; see note below)</ingredient>
      <ingredient>½ lb (225 g) breadcrumbs</ingredient>
      <ingredient>¼ lb (110 g) crystallised peel</ingredient>
      <ingredient>2 tsp cinnamon</ingredient>
      <ingredient>2 oz (55 g) almonds, chopped but not too small</ingredient>
      <ingredient>⅓ cup (about 60 g) flour</ingredient>
      <ingredient>⅓ pint (about 190 ml) milk</ingredient>
      <ingredient>3 large eggs, beaten</ingredient>
      <ingredient>Brandy</ingredient>
      <ingredient>Juice and rind of 1 lemon</ingredient>
      <ingredient>⅓ nutmeg pod, grated</ingredient>
    </ingredients>
  </recipe>
  <recipe id="256">
    <title>Hard Tack</title>
    <ingredients>
      <ingredient>2 cups flour</ingredient>
      <ingredient>¾ cup water</ingredient>
      <ingredient>¾ teaspoon salt (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="257">
    <title>Fudge Frosting</title>
    <ingredients>
      <ingredient>5 cups (625 g / 1.38 lb) powdered sugar</ingredient>
      <ingredient>3 oz (85 g) unsweetened baking chocolate</ingredient>
      <ingredient>2 tablespoons margarine</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>1 teaspoon corn syrup</ingredient>
    </ingredients>
  </recipe>
  <recipe id="258">
    <title>Rosemary and Citrus Cordial</title>
    <ingredients>
      <ingredient>1 red grapefruit, scrubbed</ingredient>
      <ingredient>3 lemons, scrubbed</ingredient>
      <ingredient>¼ cup (20 g/0.7 oz) rosemary</ingredient>
      <ingredient>piece ginger, sliced thinly</ingredient>
      <ingredient>⅔ cup () superfine sugar</ingredient>
      <ingredient>1 cup (250 ml/8.5 fl oz) water</ingredient>
      <ingredient>Fizzy water (optional)</ingredient>
      <ingredient>Whiskey (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="259">
    <title>Cherry Cobbler in a Crock Pot</title>
    <ingredients>
      <ingredient>1 can (16 ounces) cherry pie filling</ingredient>
      <ingredient>1 cup yellow cake mix</ingredient>
      <ingredient>⅛ cup softened butter</ingredient>
      <ingredient>¼ cup chopped nuts</ingredient>
      <ingredient>Ice cream, as desired</ingredient>
    </ingredients>
  </recipe>
  <recipe id="260">
    <title>Salted Fish Fried Rice</title>
    <ingredients>
      <ingredient>2 tbsp cooking oil</ingredient>
      <ingredient>20 g minced garlic</ingredient>
      <ingredient>10 g red chopped chilli</ingredient>
      <ingredient>20 g chopped spring onion</ingredient>
      <ingredient>100 g salted fish</ingredient>
      <ingredient>100 g shredded chicken</ingredient>
      <ingredient>75 g bean sprouts</ingredient>
      <ingredient>1 cup (500 g) cooked jasmine rice</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp fish sauce</ingredient>
      <ingredient>2 tbsp pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="261">
    <title>Mazagran (Algerian Iced Coffee)</title>
    <ingredients>
      <ingredient>Ice cubes</ingredient>
      <ingredient>1 cup brewed black coffee</ingredient>
      <ingredient>Freshly-squeezed lemon juice</ingredient>
      <ingredient>Sugar or other sweetener</ingredient>
      <ingredient>1 lemon slice or wedge (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="262">
    <title>Egg Butter</title>
    <ingredients>
      <ingredient>3 eggs</ingredient>
      <ingredient>4 tbsp butter, softened</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="263">
    <title>Dal Makhani (Black Gram with Cream)</title>
    <ingredients>
      <ingredient>1 cup whole dried urad dal (skinless black gram)</ingredient>
      <ingredient>⅓ cup dried kidney beans (rajma)</ingredient>
      <ingredient>5–6 cups water (to cook dal)</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Red chile powder (according to taste)</ingredient>
      <ingredient>1 tsp turmeric powder</ingredient>
      <ingredient>1 tbsp grated ginger</ingredient>
      <ingredient>3–4 tbsp ghee or oil</ingredient>
      <ingredient>1 large pinch of hing powder (asafoetida)</ingredient>
      <ingredient>2 bay leaves</ingredient>
      <ingredient>½ cinnamon stick</ingredient>
      <ingredient>3 cloves</ingredient>
      <ingredient>1 medium onion (optional), finely chopped</ingredient>
      <ingredient>1 tbsp ginger garlic paste</ingredient>
      <ingredient>2–3 medium tomatoes, finely chopped</ingredient>
      <ingredient>2 tsp coriander powder</ingredient>
      <ingredient>½ cup fresh cream</ingredient>
      <ingredient>1 tbsp clarified butter</ingredient>
      <ingredient>2 tbsp chopped coriander leaves (optional)</ingredient>
      <ingredient>Salt, to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="264">
    <title>Deluxe Burgers</title>
    <ingredients>
      <ingredient>1½ pound ground beef</ingredient>
      <ingredient>½ teaspoon garlic salt</ingredient>
      <ingredient>3 tablespoon finely chopped onion</ingredient>
      <ingredient>½ teaspoon pepper</ingredient>
      <ingredient>6 strips of bacon, cooked well done and crumbled</ingredient>
      <ingredient>4 ounce (1 cup) shredded cheddar cheese</ingredient>
      <ingredient>¼ cup mayonnaise</ingredient>
      <ingredient>⅓ cup canned sliced mushrooms</ingredient>
      <ingredient>6 split hamburger buns</ingredient>
    </ingredients>
  </recipe>
  <recipe id="265">
    <title>Le Tourin (Garlic Soup)</title>
    <ingredients>
      <ingredient>10–12 cloves of garlic, chopped</ingredient>
      <ingredient>1 tablespoon olive oil</ingredient>
      <ingredient>1 tablespoon flour</ingredient>
      <ingredient>4 cups water, or as needed</ingredient>
      <ingredient>1 egg, separated</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>1 teaspoon vinegar</ingredient>
      <ingredient>Salt to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="266">
    <title>Manhattan Clam Chowder I</title>
    <ingredients>
      <ingredient>15 ounces (425 g) canned potatoes, or 2 small boiled potatoes</ingredient>
      <ingredient>28 ounces (794 g) canned tomatoes in juice, or 2 large tomatoes and tomato juice</ingredient>
      <ingredient>6.5 ounces (184 g) canned chopped clams, minimum</ingredient>
      <ingredient>2 stalks of celery</ingredient>
    </ingredients>
  </recipe>
  <recipe id="267">
    <title>Béchamel Sauce (Beeton)</title>
    <ingredients>
      <ingredient>40 g (1½ oz) of plain flour</ingredient>
      <ingredient>40 g (2 oz) of butter</ingredient>
      <ingredient>700 ml (1¼ pints) of milk (or white stock)</ingredient>
      <ingredient>1 small onion or shallot</ingredient>
      <ingredient>1 small bouquet-garni (parsley, thyme, bay leaf)</ingredient>
      <ingredient>10 peppercorns</ingredient>
      <ingredient>½ bay leaf</ingredient>
      <ingredient>½ tsp cayenne</ingredient>
      <ingredient>½ tsp nutmeg</ingredient>
      <ingredient>½ tsp salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="268">
    <title>Sausagemeat Pie</title>
    <ingredients>
      <ingredient>8 oz plain flour</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>1 pinch mustard powder</ingredient>
      <ingredient>4 oz grated suet</ingredient>
      <ingredient>Water</ingredient>
      <ingredient>1.5 lb sausage meat</ingredient>
      <ingredient>1 large onion</ingredient>
      <ingredient>Thyme</ingredient>
      <ingredient>Black pepper</ingredient>
      <ingredient>Butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="269">
    <title>Spaghetti with Clams in White Wine Sauce</title>
    <ingredients>
      <ingredient>Olive oil</ingredient>
      <ingredient>8 oz clams or carpet clams as they are sometimes known</ingredient>
      <ingredient>2 cloves garlic, minced or pressed</ingredient>
      <ingredient>1 large pinch of red pepper flakes</ingredient>
      <ingredient>½ cup white wine</ingredient>
      <ingredient>Zest or the juice of 1 lemon</ingredient>
      <ingredient>Zest of ½ lime</ingredient>
      <ingredient>Spaghetti, enough for the number of people to be served</ingredient>
      <ingredient>1 handful of flat-leaf parsley</ingredient>
      <ingredient>1 oz salted butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="270">
    <title>Hoppin John</title>
    <ingredients>
      <ingredient>6 slices bacon, diced</ingredient>
      <ingredient>1 medium onion, diced</ingredient>
      <ingredient>½ cup diced celery</ingredient>
      <ingredient>½ cup diced bell pepper</ingredient>
      <ingredient>4½ cups water</ingredient>
      <ingredient>2 packs long grain rice (3–4 cups cooked)</ingredient>
      <ingredient>3 cans black-eyed peas</ingredient>
      <ingredient>3 jalapeños, seeded and diced (about ½ cup)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="271">
    <title>Egg White Carrot Brownies</title>
    <ingredients>
      <ingredient>10 egg whites</ingredient>
      <ingredient>150 grams white granulated sugar</ingredient>
      <ingredient>150 grams flour</ingredient>
      <ingredient>100 grams dark cooking chocolate, melted and cooled slightly</ingredient>
      <ingredient>100 grams butter, melted and cooled slightly</ingredient>
      <ingredient>3 carrots, grated</ingredient>
      <ingredient>1 lemon, zested</ingredient>
      <ingredient>100 grams walnuts, minced</ingredient>
      <ingredient>Powdered sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="272">
    <title>Borscht</title>
    <ingredients>
      <ingredient>1½ cups thinly-sliced potatoes (about 3 small potatoes)</ingredient>
      <ingredient>1 cup thinly-sliced beets.</ingredient>
      <ingredient>4 cups water</ingredient>
      <ingredient>1–2 tablespoons butter</ingredient>
      <ingredient>1½ cups chopped onion (about ⅓ of a large onion)</ingredient>
      <ingredient>1½ teaspoons salt</ingredient>
      <ingredient>1 stalk celery, chopped</ingredient>
      <ingredient>1 medium carrot, chopped</ingredient>
      <ingredient>3–4 cups shredded cabbage (about ⅓ of a large cabbage)</ingredient>
      <ingredient>a little fresh-ground black pepper</ingredient>
      <ingredient>1 teaspoon dill weed</ingredient>
      <ingredient>1–2 tablespoons cider vinegar</ingredient>
      <ingredient>1–2 tablespoons brown sugar or honey</ingredient>
      <ingredient>1 cup tomato purée or ¼ to ½ cup tomato paste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="273">
    <title>Acorn Squash with Orange Marmalade</title>
    <ingredients>
      <ingredient>1 medium acorn squash, halved lengthwise</ingredient>
      <ingredient>1 tablespoon orange marmalade</ingredient>
      <ingredient>1 teaspoon butter or margarine</ingredient>
      <ingredient>⅛ teaspoon salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="274">
    <title>Mirliton Casserole</title>
    <ingredients>
      <ingredient>6 medium mirliton (chayote squash), halved lengthwise</ingredient>
      <ingredient>1 medium yellow onion, diced</ingredient>
      <ingredient>2–3 stalks celery, sliced or diced</ingredient>
      <ingredient>1 medium to large green bell pepper, diced</ingredient>
      <ingredient>2–3 cloves garlic, minced</ingredient>
      <ingredient>1 lb (500 g) whole shrimp, peeled OR ½ lb (250 g) ground beef (optional)</ingredient>
      <ingredient>1 bay leaf</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>Parsley</ingredient>
      <ingredient>Bread crumbs</ingredient>
      <ingredient>1 stick (½ cup / 113 g) butter (olive oil may be substituted)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="275">
    <title>Cake Brownies</title>
    <ingredients>
      <ingredient>2 eggs</ingredient>
      <ingredient>1 cup (6 ¾ oz / 2.4 dl) white granulated sugar</ingredient>
      <ingredient>½ cup (4 ¼ oz / 120 g) melted butter or cream</ingredient>
      <ingredient>4 tbsp cocoa</ingredient>
      <ingredient>¾ cup (6 ¼oz / 180 g / 1.8 dl) flour</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>½ tsp baking powder</ingredient>
      <ingredient>1 tsp vanilla</ingredient>
      <ingredient>½ cup (4 ¼ oz / 120 g / 1.2 dl) chopped walnuts or other nuts (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="276">
    <title>Irish Fruit Cake</title>
    <ingredients>
      <ingredient>1 lb cake flour</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>½ tsp baking powder</ingredient>
      <ingredient>3 eggs</ingredient>
      <ingredient>4 oz sultanas or golden raisins</ingredient>
      <ingredient>6 oz white granulated sugar</ingredient>
      <ingredient>6 oz butter</ingredient>
      <ingredient>2 oz citrus peel</ingredient>
      <ingredient>2 oz dried cherries</ingredient>
    </ingredients>
  </recipe>
  <recipe id="277">
    <title>Lasagne with Bean Sauce</title>
    <ingredients>
      <ingredient>½ Tbsp olive oil</ingredient>
      <ingredient>½ small onion, minced</ingredient>
      <ingredient>1 can (400 g/15 oz) navy beans, drained and chopped</ingredient>
      <ingredient>½ tsp oregano</ingredient>
      <ingredient>¼ tsp pepper</ingredient>
      <ingredient>1 package lasagna noodles</ingredient>
      <ingredient>240 ml (1 cup) cottage cheese or ricotta cheese</ingredient>
      <ingredient>1 clove garlic, minced</ingredient>
      <ingredient>240 g (1 cup) tomato sauce</ingredient>
      <ingredient>240 g (1 cup) tomato purée</ingredient>
      <ingredient>1 Tbsp tomato paste</ingredient>
      <ingredient>½ tsp dried basil</ingredient>
      <ingredient>100–170 g (4–6 oz) mozzarella cheese, grated</ingredient>
      <ingredient>60 ml (¼ cup) grated Parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="278">
    <title>Tomato Juice</title>
    <ingredients>
      <ingredient>1 can (12 oz / 340 g) unsalted, canned tomato paste</ingredient>
      <ingredient>30 fl oz (3 cans / 890 ml) water</ingredient>
      <ingredient>3 tablespoon distilled white vinegar</ingredient>
      <ingredient>3 teaspoon black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="279">
    <title>Cochinita Pibil (Mexican Braised Pork)</title>
    <ingredients>
      <ingredient>5 Tbsp (75 ml) annatto seeds</ingredient>
      <ingredient>2 tsp (10 ml) cumin seeds</ingredient>
      <ingredient>1 Tbsp (15 ml) peppercorns</ingredient>
      <ingredient>8 allspice berries</ingredient>
      <ingredient>½ tsp (8 ml) whole cloves</ingredient>
      <ingredient>2 habanero chiles (or milder chiles)</ingredient>
      <ingredient>½ cup (120 ml) orange juice</ingredient>
      <ingredient>½ cup (120 ml) white vinegar</ingredient>
      <ingredient>2 Tbsp (30 ml) salt</ingredient>
      <ingredient>8 cloves of garlic</ingredient>
      <ingredient>5 lemons, juiced</ingredient>
      <ingredient>1 splash of tequila</ingredient>
      <ingredient>5 pounds (2.3 kg) pork butt</ingredient>
      <ingredient>Banana leaves and/or heavy-duty aluminium foil</ingredient>
      <ingredient>White or Spanish rice, taco shells, or tortillas for serving</ingredient>
    </ingredients>
  </recipe>
  <recipe id="280">
    <title>Microwave 1-2-3 Cake</title>
    <ingredients>
      <ingredient>1 egg</ingredient>
      <ingredient>1 tablespoon honey or maple syrup</ingredient>
      <ingredient>2 tablespoons milk</ingredient>
      <ingredient>3 tablespoons bread crumbs</ingredient>
    </ingredients>
  </recipe>
  <recipe id="281">
    <title>Toad in the Hole</title>
    <ingredients>
      <ingredient>250 g sausage links</ingredient>
      <ingredient>1 recipe Yorkshire pudding batter, uncooked</ingredient>
      <ingredient>1 tbsp oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="282">
    <title>Homemade Tomato Paste</title>
    <ingredients>
      <ingredient>1 gallon (4 litres) tomato pulp</ingredient>
      <ingredient>1 cup sweet red bell peppers, chopped</ingredient>
      <ingredient>1½ teaspoons salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="283">
    <title>Rosół (Polish Meat Soup)</title>
    <ingredients>
      <ingredient>1 chicken</ingredient>
      <ingredient>1 onion</ingredient>
      <ingredient>1 small leek</ingredient>
      <ingredient>2 carrots, peeled and sliced lengthwise</ingredient>
      <ingredient>½ celery root</ingredient>
      <ingredient>2–3 sprigs green celery</ingredient>
      <ingredient>1–2 parsley roots</ingredient>
      <ingredient>1 bunch of parsley</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>⅛ sweet cabbage</ingredient>
      <ingredient>Garlic, to taste</ingredient>
      <ingredient>Bay leaf, to taste</ingredient>
      <ingredient>Juniper seeds</ingredient>
      <ingredient>Dried wild mushrooms</ingredient>
      <ingredient>Allspice, to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="284">
    <title>Beach Tropicana</title>
    <ingredients>
      <ingredient>¾ cup mango juice</ingredient>
      <ingredient>¾ cup pineapple juice</ingredient>
      <ingredient>1 banana, sliced</ingredient>
      <ingredient>1 tbsp sugar (optional)</ingredient>
      <ingredient>150 ml water</ingredient>
      <ingredient>Crushed ice, as required</ingredient>
    </ingredients>
  </recipe>
  <recipe id="285">
    <title>Simple Chocolate Fudge</title>
    <ingredients>
      <ingredient>3 cups (18 oz) chocolate chips</ingredient>
      <ingredient>1 can (14 oz) sweetened condensed milk</ingredient>
      <ingredient>1 tsp vanilla (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="286">
    <title>Red Bean Paste</title>
    <ingredients>
      <ingredient>200 ml dried adzuki beans</ingredient>
      <ingredient>Water as needed for soaking and boiling</ingredient>
      <ingredient>150 ml sugar</ingredient>
      <ingredient>75 ml vegetable or peanut oil for frying</ingredient>
    </ingredients>
  </recipe>
  <recipe id="287">
    <title>Veggie Pizza</title>
    <ingredients>
      <ingredient>1 pre-made pizza crust, rolled to 30 cm (12 inches) across</ingredient>
      <ingredient>9 tbsp pre-made tomato sauce</ingredient>
      <ingredient>2 tbsp olive oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="288">
    <title>Cookies and Milk</title>
    <ingredients>
      <ingredient>Cookies (preferably chocolate chip, but others can be used)</ingredient>
      <ingredient>Milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="289">
    <title>Tarte Tatin</title>
    <ingredients>
      <ingredient>1 cup white granulated sugar</ingredient>
      <ingredient>4 tablespoons butter (see notes)</ingredient>
      <ingredient>¼ cup water</ingredient>
      <ingredient>5 Golden Delicious apples, peeled, cored and quartered</ingredient>
      <ingredient>1 pastry dough recipe</ingredient>
    </ingredients>
  </recipe>
  <recipe id="290">
    <title>White Sauce</title>
    <ingredients>
      <ingredient>¼ cup (4 tablespoons) unsalted butter</ingredient>
      <ingredient>¼ cup (60 g) all-purpose flour</ingredient>
      <ingredient>2 cups (480 ml) whole milk</ingredient>
      <ingredient>¾ tsp onion salt</ingredient>
      <ingredient>¼ tsp ground white pepper</ingredient>
      <ingredient>1 tsp ground mustard seed</ingredient>
      <ingredient>1 pinch fresh-ground nutmeg</ingredient>
      <ingredient>1 bay leaf</ingredient>
    </ingredients>
  </recipe>
  <recipe id="291">
    <title>Jamaican Sorrel Soda</title>
    <ingredients>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>3 hibiscus (roselle) tea bags or 3 tsp (15 ml) dried hibiscus</ingredient>
      <ingredient>6 ea. ¼ in (0.67 cm) cubes of ginger (optional)</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="292">
    <title>Blackberry Mush</title>
    <ingredients>
      <ingredient>100 g (3.5 oz / 1 cup) blackberries</ingredient>
      <ingredient>80 g (2.8 oz / ⅓ cup) white granulated sugar</ingredient>
      <ingredient>240 ml (8.1 oz / 1 cup) water</ingredient>
      <ingredient>20 g (0.71 oz / ⅙ cup) cornstarch</ingredient>
    </ingredients>
  </recipe>
  <recipe id="293">
    <title>Ice Cream Sandwich</title>
    <ingredients>
      <ingredient>80 g (2.8 oz / ⅔ stick) unsalted butter</ingredient>
      <ingredient>125 g (4.4 oz / ⅝ cup) superfine sugar</ingredient>
      <ingredient>1 standard egg</ingredient>
      <ingredient>180 g (6.3 oz / 1¼ cups) plain flour, plus extra for dusting</ingredient>
      <ingredient>20 g (0.71 oz / 1 heaped tablespoon) cocoa powder</ingredient>
      <ingredient>1 teaspoon bicarbonate of soda</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>500 ml (1.1 pint / 2 cups) ice cream</ingredient>
    </ingredients>
  </recipe>
  <recipe id="294">
    <title>Citrus Energy Drink</title>
    <ingredients>
      <ingredient>½ ea. lemon, zested in strips and juiced</ingredient>
      <ingredient>½ ea. lime, zested in strips and juiced</ingredient>
      <ingredient>½ ea. orange, zested in strips and juiced</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
      <ingredient>30 mg caffeine (optional)</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="295">
    <title>Plain Scones</title>
    <ingredients>
      <ingredient>450 g (2 cups / 16 oz / 1 lb) cake flour, plus more as needed</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>2 tsp baking powder</ingredient>
      <ingredient>3 tbsp caster sugar</ingredient>
      <ingredient>5 tbsp cold butter, cut into pieces</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>120–180 ml (½–¾ cup / 4–6 fl oz) heavy cream, plus more for brushing</ingredient>
      <ingredient>Fruit jam (usually raspberry or strawberry)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="296">
    <title>Stir Fried Seafood with Noodles</title>
    <ingredients>
      <ingredient>1 pack (500 g) Hong Kong-style egg noodles, rehydrated and boiled if needed</ingredient>
      <ingredient>2 tbsp oil</ingredient>
      <ingredient>2 cloves garlic, crushed</ingredient>
      <ingredient>5 fishballs, cut into 1 cm pieces</ingredient>
      <ingredient>200 g shrimp, shells removed</ingredient>
      <ingredient>100 g cabbage, cut into bite-sized pieces</ingredient>
      <ingredient>2 scallions, cut into 1 cm pieces</ingredient>
      <ingredient>150 g bean sprouts, rinsed in hot water</ingredient>
      <ingredient>2 tbsp light soy sauce</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp sugar</ingredient>
      <ingredient>1 tbsp pepper</ingredient>
      <ingredient>2 tbsp fried onion</ingredient>
    </ingredients>
  </recipe>
  <recipe id="297">
    <title>Ginger Ale</title>
    <ingredients>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>½ cup (120 ml) fresh or frozen ginger in ½ in (1.25 cm) dice</ingredient>
      <ingredient>½ cup (120 ml) water</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
      <ingredient>1½ tsp (7.5 ml) lime juice</ingredient>
      <ingredient>Carbonated water as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="298">
    <title>Tuna Rice Casserole</title>
    <ingredients>
      <ingredient>2 cans (12 ounces / 300 g) tuna</ingredient>
      <ingredient>1 package (10 ounces / 280 g) frozen peas, cooked</ingredient>
      <ingredient>3 cups cooked rice</ingredient>
      <ingredient>¾ cup (6 ounces / 180 ml) water</ingredient>
      <ingredient>1 can (10 ounces / 280 g) cheddar cheese soup</ingredient>
    </ingredients>
  </recipe>
  <recipe id="299">
    <title>Jam Roly-Poly</title>
    <ingredients>
      <ingredient>250 g (1 cup or 8 oz) self-rising flour</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>125 g (½ cup or 4 oz) shredded suet</ingredient>
      <ingredient>90–120 ml (6–8 tbsp) water</ingredient>
      <ingredient>4 tbsp raspberry jam, warmed</ingredient>
      <ingredient>A little milk</ingredient>
      <ingredient>1 egg, beaten</ingredient>
      <ingredient>1 tsp caster sugar to glaze</ingredient>
    </ingredients>
  </recipe>
  <recipe id="300">
    <title>Oatmeal Cookies I</title>
    <ingredients>
      <ingredient>¾ cup (180 g) shortening</ingredient>
      <ingredient>1 cup (240 g) brown sugar</ingredient>
      <ingredient>½ cup (120 g) white sugar</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>¼ cup (60 ml) water</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>3 cups (700 g) rolled oats</ingredient>
      <ingredient>1 cup (240 g) all-purpose flour</ingredient>
      <ingredient>½ teaspoon baking soda</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>1 cup raisins (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="301">
    <title>Lemon Sponge</title>
    <ingredients>
      <ingredient>1 cup (225 g/7.9 oz) granulated sugar</ingredient>
      <ingredient>3 tablespoons flour</ingredient>
      <ingredient>1 lemon, zested and juiced</ingredient>
      <ingredient>2 eggs, separated</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>1 cup (250 ml/8.5 oz) milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="302">
    <title>Cornbread I</title>
    <ingredients>
      <ingredient>1 cup (140 g / 4.9 oz) cornmeal</ingredient>
      <ingredient>1 cup (140 g / 4.9 oz) all-purpose flour</ingredient>
      <ingredient>4 tsp baking powder</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>1 cup (250 ml / 8.5 fl oz) milk</ingredient>
      <ingredient>1 ea. (50 g) egg</ingredient>
      <ingredient>¼ cup (60 g / 2.1 oz) shortening, melted</ingredient>
      <ingredient>¼ cup (55 g / 1.9 oz) white granulated sugar (optional)</ingredient>
      <ingredient>½ of a can whole corn kernels, drained (optional)</ingredient>
      <ingredient>¼ ea. onion, finely chopped (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="303">
    <title>Red Devils</title>
    <ingredients>
      <ingredient>Bread, sliced</ingredient>
      <ingredient>American cheese, sliced</ingredient>
      <ingredient>Tomato, sliced</ingredient>
      <ingredient>Onion, diced</ingredient>
      <ingredient>Bacon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="304">
    <title>Orange Soda I</title>
    <ingredients>
      <ingredient>2¼ cups (560 ml / 19 oz) water, warm or room temperature</ingredient>
      <ingredient>2¾ cups (650 ml / 625 g / 1.38 lb) white granulated sugar</ingredient>
      <ingredient>1 oz (30 ml / 28 g) orange juice concentrate or orange syrup</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="305">
    <title>Lemon Rosemary Pork Tenderloin</title>
    <ingredients>
      <ingredient>1 medium onion, finely chopped</ingredient>
      <ingredient>2 tablespoon olive or canola oil</ingredient>
      <ingredient>1 tablespoon lemon juice</ingredient>
      <ingredient>1 teaspoon minced fresh rosemary</ingredient>
      <ingredient>1 teaspoon minced fresh thyme</ingredient>
      <ingredient>1 teaspoon grated lemon peel</ingredient>
      <ingredient>1 garlic clove, minced</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon pepper</ingredient>
      <ingredient>2 ea. (2 lb / 900 g) pork tenderloins</ingredient>
    </ingredients>
  </recipe>
  <recipe id="306">
    <title>Linguine Primavera Mediterranean</title>
    <ingredients>
      <ingredient>1 tablespoon olive oil</ingredient>
      <ingredient>2 tablespoons freshly-minced garlic</ingredient>
      <ingredient>¼ cup roasted red peppers, julienned</ingredient>
      <ingredient>¼ cup sun-dried tomatoes, julienned</ingredient>
      <ingredient>¼ cup pitted Kalamata olives</ingredient>
      <ingredient>1 artichoke heart (canned is fine), cut into 8 pieces</ingredient>
      <ingredient>½ cup dry white wine</ingredient>
      <ingredient>½ cup chicken broth</ingredient>
      <ingredient>½ teaspoon dried oregano</ingredient>
      <ingredient>½ teaspoon dried basil</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>Granulated garlic, to taste</ingredient>
      <ingredient>½ cup fresh broccoli florets</ingredient>
      <ingredient>½ pound linguine, cooked al dente and drained</ingredient>
      <ingredient>About ¼ cup crumbled feta cheese for garnish</ingredient>
      <ingredient>1–2 tablespoons chopped parsley for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="307">
    <title>Three Bean Confetti Salad</title>
    <ingredients>
      <ingredient>1 can (15 oz) pinto beans, rinsed and drained</ingredient>
      <ingredient>1 can (15 oz) red kidney beans, rinsed and drained</ingredient>
      <ingredient>1 can (12 oz) black beans, rinsed and drained</ingredient>
      <ingredient>1 can (8¾ oz) whole kernel corn, drained</ingredient>
      <ingredient>1 can (14½ oz) diced tomatoes with roasted garlic, undrained</ingredient>
      <ingredient>½ cup fat-free Italian salad dressing</ingredient>
      <ingredient>2 teaspoons Italian seasoning</ingredient>
      <ingredient>¼ teaspoon pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="308">
    <title>Bison Meatballs Baked in Hoisin Sauce (Marvin)</title>
    <ingredients>
      <ingredient>1 large red onion</ingredient>
      <ingredient>2 garlic cloves, minced</ingredient>
      <ingredient>¼ teaspoon cumin seeds</ingredient>
      <ingredient>¼ teaspoon coriander seeds</ingredient>
      <ingredient>3 peppercorns</ingredient>
      <ingredient>2 whole cloves</ingredient>
      <ingredient>¼ teaspoon sea salt</ingredient>
      <ingredient>1 lb (450 g) ground bison meat</ingredient>
      <ingredient>½ cup cooked rice</ingredient>
      <ingredient>10 large basil leaves, julienned</ingredient>
      <ingredient>1 teaspoon canola oil</ingredient>
      <ingredient>½ teaspoon fish sauce</ingredient>
      <ingredient>Hoisin sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="309">
    <title>Seasoned Salt I</title>
    <ingredients>
      <ingredient>1 cup () salt</ingredient>
      <ingredient>⅓ cup () garlic powder</ingredient>
      <ingredient>⅓ cup () paprika</ingredient>
      <ingredient>¼ cup () celery seed</ingredient>
      <ingredient>¼ cup () dehydrated lemon peel</ingredient>
      <ingredient>3 tbsp dried rosemary</ingredient>
      <ingredient>3 tbsp dried parsley</ingredient>
    </ingredients>
  </recipe>
  <recipe id="310">
    <title>Vanilla Ice Cream (Egg-Free)</title>
    <ingredients>
      <ingredient>2 cups (480 ml) half-and-half</ingredient>
      <ingredient>2 cups (480 ml) whipping cream</ingredient>
      <ingredient>1 cup (240 ml) white sugar</ingredient>
      <ingredient>2 teaspoons vanilla extract</ingredient>
    </ingredients>
  </recipe>
  <recipe id="311">
    <title>Chicken Rice Salad</title>
    <ingredients>
      <ingredient>½ cup (120 ml) mayonnaise</ingredient>
      <ingredient>¼ cup (120 ml) plain yoghurt</ingredient>
      <ingredient>½ cup (120 g) walnuts, chopped</ingredient>
      <ingredient>½ cup (120 ml) condensed cream of mushroom soup</ingredient>
      <ingredient>3 hard boiled eggs, peeled and chopped</ingredient>
      <ingredient>1 tablespoon chopped fresh parsley</ingredient>
      <ingredient>1 teaspoon lemon juice</ingredient>
      <ingredient>1 ½ teaspoon salt or less, to taste</ingredient>
      <ingredient>1 teaspoon pepper</ingredient>
      <ingredient>¼ teaspoon dry mustard</ingredient>
      <ingredient>3 cups (700 g) cooked rice, cooled</ingredient>
      <ingredient>2 cups (480 g) cooked chicken, cooled and chopped</ingredient>
      <ingredient>¼ cup (60 g) grated carrot</ingredient>
      <ingredient>2 tablespoons green onion, chopped</ingredient>
      <ingredient>½ cup (120 g) celery, chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="312">
    <title>Raspberry Scones</title>
    <ingredients>
      <ingredient>2¼ cups (300 g/11 oz) self-rising flour, plus extra for dusting</ingredient>
      <ingredient>¼ cup () superfine sugar</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>½ cup (125 ml/4.2 US fl oz) plus 2 teaspoons pink lemonade</ingredient>
      <ingredient>⅔ cup () heavy cream, plus extra to serve (optional)</ingredient>
      <ingredient>1¼ cups () frozen raspberries</ingredient>
      <ingredient>Whipped cream (optional)</ingredient>
      <ingredient>Raspberry jam, to serve (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="313">
    <title>Giant Spaghetti-Stuffed Meatball</title>
    <ingredients>
      <ingredient>450 g (1 lb) hot Italian sausage meat</ingredient>
      <ingredient>450 g (1 lb) ground beef</ingredient>
      <ingredient>1 cup (80 g / 3 oz) breadcrumbs</ingredient>
      <ingredient>⅓ cup (30 g / 1 oz) parsley, chopped</ingredient>
      <ingredient>2 teaspoons salt</ingredient>
      <ingredient>1 teaspoon pepper</ingredient>
      <ingredient>1 teaspoon garlic powder</ingredient>
      <ingredient>1 teaspoon onion powder</ingredient>
      <ingredient>⅓ cup (40 g / 1.5 oz) grated parmesan cheese</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>½ cup (120 ml / 4 oz) milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="314">
    <title>Fisherman's Casserole</title>
    <ingredients>
      <ingredient>1 package (8 ounces) macaroni</ingredient>
      <ingredient>½ pound grated cheddar cheese</ingredient>
      <ingredient>⅔ cup milk</ingredient>
      <ingredient>½ teaspoon dry mustard</ingredient>
      <ingredient>½ cup chopped onion</ingredient>
      <ingredient>1 can (10¾ ounces) cream of celery soup</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 can (14¾ ounces) salmon</ingredient>
      <ingredient>1 bag (8 ounces) frozen peas</ingredient>
      <ingredient>1 cup bread crumbs</ingredient>
      <ingredient>2 tablespoons butter, melted</ingredient>
    </ingredients>
  </recipe>
  <recipe id="315">
    <title>Lemon Impossible Pie</title>
    <ingredients>
      <ingredient>4 eggs</ingredient>
      <ingredient>½ cup lemon juice</ingredient>
      <ingredient>1⅔ cup milk</ingredient>
      <ingredient>1 cup plain flour</ingredient>
      <ingredient>½ cup white granulated sugar</ingredient>
      <ingredient>1 cup shredded coconut (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="316">
    <title>Angels on Horseback (Bacon-wrapped Oysters)</title>
    <ingredients>
      <ingredient>½ cup dry white wine</ingredient>
      <ingredient>1 clove garlic, minced</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>12 shucked oysters</ingredient>
      <ingredient>6 slices lean bacon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="317">
    <title>Salsa Fresca</title>
    <ingredients>
      <ingredient>2 garlic cloves</ingredient>
      <ingredient>4 jalapeño chilis, sliced in half, seeded, and veined</ingredient>
      <ingredient>1 medium onion</ingredient>
      <ingredient>¼ cup cilantro leaves</ingredient>
      <ingredient>2 large, or 6 small tomatoes, cored</ingredient>
    </ingredients>
  </recipe>
  <recipe id="318">
    <title>Gingerbread Cookies Frosted with Royal Icing</title>
    <ingredients>
      <ingredient>Flourless cooking spray</ingredient>
      <ingredient>3¾ cups (500 g / 1.1 lb) all-purpose flour, plus extra for dusting</ingredient>
      <ingredient>2 teaspoons baking soda</ingredient>
      <ingredient>1½ teaspoons ground ginger</ingredient>
      <ingredient>1½ teaspoons ground allspice</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 stick (120 g / 4.2 oz) unsalted butter, at room temperature</ingredient>
      <ingredient>¾ cup (150 g / 5.3 oz) tightly packed dark brown sugar</ingredient>
      <ingredient>½ cup (150 g / 5.3 oz) honey</ingredient>
      <ingredient>2 large eggs</ingredient>
      <ingredient>Royal icing</ingredient>
    </ingredients>
  </recipe>
  <recipe id="319">
    <title>Brown Sugar Icing</title>
    <ingredients>
      <ingredient>2 cups (320 g / 11 oz) brown sugar</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>⅔ cup (165 ml / 5.6 oz) cream</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="320">
    <title>New Orleans Style Chicken Wing Dipping Sauce</title>
    <ingredients>
      <ingredient>1 jar (12 ounces) of refrigerated chunky blue cheese dressing</ingredient>
      <ingredient>¾ cup Creole mustard</ingredient>
      <ingredient>⅓ cup scallions, finely chopped (reserve a teaspoon of chopped green tops for garnish)</ingredient>
      <ingredient>1 teaspoon Creole seasoning</ingredient>
    </ingredients>
  </recipe>
  <recipe id="321">
    <title>Orange-Glazed Sweet Potatoes</title>
    <ingredients>
      <ingredient>1 pound sweet potatoes</ingredient>
      <ingredient>¾ cup orange juice</ingredient>
      <ingredient>½ cup firmly packed brown sugar</ingredient>
      <ingredient>¼ tablespoon wheat germ</ingredient>
      <ingredient>1 tablespoon margarine</ingredient>
      <ingredient>2 tablespoons grated orange peel</ingredient>
      <ingredient>1 teaspoon cinnamon</ingredient>
      <ingredient>¼ teaspoon fresh grated nutmeg</ingredient>
    </ingredients>
  </recipe>
  <recipe id="322">
    <title>Garbanzo Bean Stew</title>
    <ingredients>
      <ingredient>1 tablespoon olive oil</ingredient>
      <ingredient>1 medium red onion, chopped</ingredient>
      <ingredient>1 red bell pepper, peeled, cored and chopped</ingredient>
      <ingredient>2 cloves garlic, minced</ingredient>
      <ingredient>Pinch saffron</ingredient>
      <ingredient>½ pound new or boiling potatoes, unpeeled and cut into bite-sized chunks</ingredient>
      <ingredient>2 teaspoons smoked sweet paprika (such as Pimenton de la Vera)</ingredient>
      <ingredient>¼ cup sherry</ingredient>
      <ingredient>2 cups cooked chickpeas (garbanzo beans), drained or 1 can (15 ounces) chickpeas, rinsed and drained</ingredient>
      <ingredient>1 can (14½ ounces) diced tomatoes plus their liquid</ingredient>
      <ingredient>2½ cups vegetable stock or water</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Freshly-ground pepper to taste</ingredient>
      <ingredient>2 cups hot cooked rice</ingredient>
      <ingredient>Chopped parsley, optional garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="323">
    <title>Easy Onion Chicken</title>
    <ingredients>
      <ingredient>1–1½ cups canned French-fried onions</ingredient>
      <ingredient>1 egg, beaten</ingredient>
      <ingredient>4 ea. (1–1½ pounds) boneless, skinless chicken breasts</ingredient>
    </ingredients>
  </recipe>
  <recipe id="324">
    <title>Banana Chocolate Bread Pudding</title>
    <ingredients>
      <ingredient>&amp;frac14; cup (20 g / 0.71 oz) semisweet chocolate chips</ingredient>
      <ingredient>&amp;frac13; cup (80 ml / 2.7 oz) spiced rum</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>2 cups (450 ml / 15 oz) whipping cream</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>&amp;frac13; cup (75 g / 2.6 oz) white granulated sugar</ingredient>
      <ingredient>1 loaf (16 oz / 450 g) French bread or other non-sour white bread (stale bread is traditionally used)</ingredient>
      <ingredient>2 tablespoons butter</ingredient>
      <ingredient>3 bananas</ingredient>
    </ingredients>
  </recipe>
  <recipe id="325">
    <title>Chicken Tetrazzini</title>
    <ingredients>
      <ingredient>Salt</ingredient>
      <ingredient>6 tbsp butter</ingredient>
      <ingredient>8 ounces mushrooms, sliced</ingredient>
      <ingredient>1 cup white onion or shallot, finely chopped</ingredient>
      <ingredient>2 tsp fresh thyme, minced</ingredient>
      <ingredient>4 cups shredded rotisserie chicken meat</ingredient>
      <ingredient>¾ pound dried spaghetti</ingredient>
      <ingredient>4 tbsp all-purpose flour</ingredient>
      <ingredient>2 cups chicken broth</ingredient>
      <ingredient>¾ cup fresh Parmesan cheese, grated</ingredient>
      <ingredient>Juice from 1 lemon</ingredient>
      <ingredient>2 cups frozen peas, rinsed under warm water to thaw</ingredient>
      <ingredient>½ cup breadcrumbs</ingredient>
      <ingredient>Black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="326">
    <title>Lancashire Parkin</title>
    <ingredients>
      <ingredient>340 g (1 ½ cups / 12 oz) self-raising flour</ingredient>
      <ingredient>340 g (1 ½ cups / 12 oz) oatmeal</ingredient>
      <ingredient>220 g (1 cup or 8 oz) caster sugar</ingredient>
      <ingredient>1 tbsp powdered ginger</ingredient>
      <ingredient>1 tsp bicarbonate of soda (optional)</ingredient>
      <ingredient>440 g (2 cups / 16 oz / 1 lb) tin golden syrup (Tate &amp; Lyle's brand preferred)</ingredient>
      <ingredient>220 g (1 cup / 8 oz) hard margarine</ingredient>
    </ingredients>
  </recipe>
  <recipe id="327">
    <title>Pumpkin Bread III</title>
    <ingredients>
      <ingredient>1½ cups white granulated sugar</ingredient>
      <ingredient>1 cup oil</ingredient>
      <ingredient>3 eggs, beaten</ingredient>
      <ingredient>1 can (15 ounces) pumpkin purée</ingredient>
      <ingredient>3 cups flour</ingredient>
      <ingredient>¾ teaspoon baking powder</ingredient>
      <ingredient>1 teaspoon baking soda</ingredient>
      <ingredient>1 teaspoon cinnamon</ingredient>
      <ingredient>½ teaspoon cloves</ingredient>
      <ingredient>½ teaspoon ground nutmeg</ingredient>
      <ingredient>¾ teaspoon salt</ingredient>
      <ingredient>½ cup chopped nuts</ingredient>
      <ingredient>Cooking spray</ingredient>
    </ingredients>
  </recipe>
  <recipe id="328">
    <title>Bell Pepper Chili</title>
    <ingredients>
      <ingredient>3–3½ pounds ground beef</ingredient>
      <ingredient>6–8 onions, coarsely chopped</ingredient>
      <ingredient>2–3 bell peppers, coarsely chopped</ingredient>
      <ingredient>Chili powder</ingredient>
      <ingredient>Garlic salt</ingredient>
      <ingredient>1 can (about 2 cups) kidney beans</ingredient>
      <ingredient>2 cans (64 ounces) pureed crushed tomatoes</ingredient>
      <ingredient>Cooked white rice</ingredient>
      <ingredient>Cheddar cheese, shredded (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="329">
    <title>Boxty (Irish Potato Cakes)</title>
    <ingredients>
      <ingredient>2 pounds potatoes</ingredient>
      <ingredient>1 cup milk</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
      <ingredient>1–2 tablespoons butter, for frying</ingredient>
      <ingredient>1½ cups all-purpose flour</ingredient>
      <ingredient>1 teaspoon baking soda</ingredient>
      <ingredient>1 cup buttermilk</ingredient>
      <ingredient>Freshly-ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="330">
    <title>Taco Casserole</title>
    <ingredients>
      <ingredient>1 pound (450 g) ground beef</ingredient>
      <ingredient>1 taco seasoning packet</ingredient>
      <ingredient>3 tablespoons chili powder</ingredient>
      <ingredient>3 tablespoons garlic powder</ingredient>
      <ingredient>8 ounces (225 g) tomato sauce</ingredient>
      <ingredient>3 tortillas in bits</ingredient>
      <ingredient>3 cups shredded cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="331">
    <title>Dutch Oven Beans</title>
    <ingredients>
      <ingredient>1 pound bacon</ingredient>
      <ingredient>1 pound lean ground beef</ingredient>
      <ingredient>1 large onion</ingredient>
      <ingredient>1 large can (53 ounces) pork and beans</ingredient>
      <ingredient>1 can (15 ounces) lima beans</ingredient>
      <ingredient>1 can (15 ounces) pinto beans</ingredient>
      <ingredient>1 can (15 ounces) red beans</ingredient>
      <ingredient>1 can (15 ounces) butter beans</ingredient>
      <ingredient>½ cup ketchup</ingredient>
      <ingredient>2 tablespoons brown sugar</ingredient>
      <ingredient>1 teaspoon dry mustard</ingredient>
      <ingredient>2 tablespoons molasses</ingredient>
      <ingredient>2 tablespoons Worcestershire sauce</ingredient>
      <ingredient>1 teaspoon liquid smoke</ingredient>
    </ingredients>
  </recipe>
  <recipe id="332">
    <title>Veggie Salad</title>
    <ingredients>
      <ingredient>½ cup (120 g) diced onion</ingredient>
      <ingredient>½ cup (120 g) chopped celery</ingredient>
      <ingredient>1 cup (240 g) shredded carrot</ingredient>
      <ingredient>½ (120 g) cup cubed tomato</ingredient>
      <ingredient>4–6 chopped green beans</ingredient>
      <ingredient>4–6 chopped yellow beans</ingredient>
      <ingredient>1 green pepper</ingredient>
      <ingredient>3 chopped walnuts</ingredient>
      <ingredient>1 tablespoon of fresh parsley</ingredient>
      <ingredient>1 teaspoon of pepper</ingredient>
      <ingredient>1 teaspoon of paprika</ingredient>
      <ingredient>½ teaspoon of chives</ingredient>
      <ingredient>½ teaspoon of salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="333">
    <title>Southern Cornbread</title>
    <ingredients>
      <ingredient>2 cups yellow or white self-rising corn meal</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>1¼–1½ cups buttermilk or whole milk</ingredient>
      <ingredient>¼ cup olive oil or vegetable oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="334">
    <title>Dr. Kitchener's Pudding</title>
    <ingredients>
      <ingredient>3 eggs</ingredient>
      <ingredient>½ cup (120 ml) milk</ingredient>
      <ingredient>2 oz (57 g / ⅓ cup) moist sugar</ingredient>
      <ingredient>2 oz (57 g / ⅓ cup) grated nutmeg</ingredient>
      <ingredient>4 oz (110 g / ¾ cup) flour</ingredient>
      <ingredient>8 oz (230 g) finely-chopped suet</ingredient>
      <ingredient>3 oz (85 g / 1¼ cups) breadcrumbs</ingredient>
    </ingredients>
  </recipe>
  <recipe id="335">
    <title>Honey Apple Glazed Pork</title>
    <ingredients>
      <ingredient>¼ teaspoon black pepper</ingredient>
      <ingredient>1½ tablespoons flour</ingredient>
      <ingredient>1 teaspoon ground mustard</ingredient>
      <ingredient>½ teaspoon dried sage leaves</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>3 pound (about 1.5 kg) pork butt roast</ingredient>
      <ingredient>1 cup applesauce</ingredient>
      <ingredient>¼ teaspoon ground cinnamon</ingredient>
      <ingredient>⅓ cup honey</ingredient>
      <ingredient>¼ teaspoon ground nutmeg</ingredient>
    </ingredients>
  </recipe>
  <recipe id="336">
    <title>Shrimp Scampi Angel Hair Pasta with Lemon and Pine Nuts</title>
    <ingredients>
      <ingredient>1 package (12 ounces) shrimp scampi, garlic and butter flavor</ingredient>
      <ingredient>12 ounces dry angel hair pasta</ingredient>
      <ingredient>½ cup fresh flat-leaf parsley leaves, roughly chopped</ingredient>
      <ingredient>⅓ cup pine nuts, toasted</ingredient>
      <ingredient>Finely grated zest and juice of 1 lemon</ingredient>
      <ingredient>Kosher salt and freshly ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="337">
    <title>Kachumbari</title>
    <ingredients>
      <ingredient>4 large ripe tomatoes, diced</ingredient>
      <ingredient>1 large red onion, thinly sliced</ingredient>
      <ingredient>1 cucumber (optional), peeled and diced</ingredient>
      <ingredient>1–2 fresh green chiles (optional), finely chopped</ingredient>
      <ingredient>2 tablespoons chopped fresh coriander (cilantro)</ingredient>
      <ingredient>Juice of 1 lemon or lime</ingredient>
      <ingredient>½ tablespoons salt</ingredient>
      <ingredient>¼ tablespoons black pepper (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="338">
    <title>Deep Fried Turkey</title>
    <ingredients>
      <ingredient>10–18-pound whole turkey</ingredient>
      <ingredient>4 gallons peanut oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="339">
    <title>Chocolate Milk</title>
    <ingredients>
      <ingredient>Milk (as much as you want to make)</ingredient>
      <ingredient>Chocolate syrup or melted chocolate (to taste)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="340">
    <title>Chicken Fried Rice</title>
    <ingredients>
      <ingredient>2 tbsp butter</ingredient>
      <ingredient>3 cloves garlic, crushed and minced</ingredient>
      <ingredient>2 red chiles, cut into 1 cm pieces</ingredient>
      <ingredient>2 scallion, cut into 1 cm pieces</ingredient>
      <ingredient>200 g carrot</ingredient>
      <ingredient>200 g minced raw chicken</ingredient>
      <ingredient>1 cup (550 g) cooked rice</ingredient>
      <ingredient>2 tbsp oyster sauce</ingredient>
      <ingredient>1¼ tbsp Worcestershire sauce</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="341">
    <title>Leek, Parsley, and Cheddar Mash</title>
    <ingredients>
      <ingredient>600 g (1.3 lb) Maris Piper potatoes, peeled and cut into chunks</ingredient>
      <ingredient>4 teaspoons olive oil</ingredient>
      <ingredient>1 large leek, trimmed, halved and sliced</ingredient>
      <ingredient>1½ cups (125 g/4.4 oz) grated Cheddar cheese</ingredient>
      <ingredient>¼ cup () parsley leaves, chopped</ingredient>
      <ingredient>¼ stick () butter, diced</ingredient>
      <ingredient>3–4 tablespoons milk (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="342">
    <title>Waffles</title>
    <ingredients>
      <ingredient>1 tablespoon white granulated sugar</ingredient>
      <ingredient>1 tablespoon baking powder</ingredient>
      <ingredient>1½ cups (360 ml) milk</ingredient>
      <ingredient>½ cup (120 ml) vegetable oil</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>2 eggs, separated</ingredient>
      <ingredient>1¾ cups (420 ml) flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="343">
    <title>Almond Milk II</title>
    <ingredients>
      <ingredient>1 cup (236 ml) almonds</ingredient>
      <ingredient>pure water, such as , orange blossom water, spring water, distilled water, or iodized water</ingredient>
      <ingredient>3 dates</ingredient>
    </ingredients>
  </recipe>
  <recipe id="344">
    <title>Soft Spice Cookie</title>
    <ingredients>
      <ingredient>3 eggs</ingredient>
      <ingredient>1 cup (230 g) shortening or butter</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>1½ tsp Vanilla</ingredient>
      <ingredient>½ tsp Lemon Extract</ingredient>
      <ingredient>1 tbl Cinnamon</ingredient>
      <ingredient>½ tsp Nutmeg</ingredient>
      <ingredient>3 tbl Cocoa Powder</ingredient>
      <ingredient>3 tbl Coffee</ingredient>
      <ingredient>1 cup (200 g) white granulated sugar</ingredient>
      <ingredient>2 tsp (10 g) baking powder</ingredient>
      <ingredient>2–3 cups (250–375 g) flour</ingredient>
      <ingredient>Cinnamon-Sugar, as needed for topping.</ingredient>
    </ingredients>
  </recipe>
  <recipe id="345">
    <title>Rich Brownies</title>
    <ingredients>
      <ingredient>4 ounces (110 g) unsweetened baking chocolate</ingredient>
      <ingredient>⅔ cup (160 g / 1.6 dl) solid fat (e.g. margarine, butter, shortening, or lard)</ingredient>
      <ingredient>2 cups (450 g / 2.7 dl) baking sugar</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>1 tsp vanilla</ingredient>
      <ingredient>1¼ cup (300 g / 3 dl) flour</ingredient>
      <ingredient>1 tsp baking powder</ingredient>
      <ingredient>1 tsp salt</ingredient>
      <ingredient>1 cup (240 g / 2.4 dl) coarsely chopped nuts (½ inch / 1 cm walnuts work well)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="346">
    <title>Oatmeal Muffins</title>
    <ingredients>
      <ingredient>1 cup (240 ml) rolled oats</ingredient>
      <ingredient>1 cup (240 ml) cultured buttermilk</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>¼ cup (60 ml) margarine</ingredient>
      <ingredient>1 cup (240 ml) all-purpose flour</ingredient>
      <ingredient>1 teaspoon baking powder</ingredient>
      <ingredient>½ teaspoon baking soda</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>¾ cup (180 ml) brown sugar</ingredient>
      <ingredient>¼ cup (60 ml) coconut</ingredient>
    </ingredients>
  </recipe>
  <recipe id="347">
    <title>Zuppa Toscana</title>
    <ingredients>
      <ingredient>1 lb spicy Italian sausage, crumbled</ingredient>
      <ingredient>½ lb smoked bacon, chopped</ingredient>
      <ingredient>1 qt water</ingredient>
      <ingredient>2 cans (29 oz) chicken broth</ingredient>
      <ingredient>2 large russet potatoes, cubed</ingredient>
      <ingredient>2 garlic cloves, crushed</ingredient>
      <ingredient>1 medium onion, chopped</ingredient>
      <ingredient>2 cups chopped kale or Swiss chard</ingredient>
      <ingredient>1 cup heavy cream</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="348">
    <title>Nutty Buddy Chocolate Cookie Bars</title>
    <ingredients>
      <ingredient>¾ cups (1½ sticks) butter</ingredient>
      <ingredient>3 cups graham cracker crumbs</ingredient>
      <ingredient>2 cans (14 ounces) sweetened condensed milk</ingredient>
      <ingredient>3 cups (12 ounces) chocolate chips</ingredient>
      <ingredient>1 cup pecan pieces or chopped pecans</ingredient>
      <ingredient>⅓ cup sliced (not slivered) almonds</ingredient>
    </ingredients>
  </recipe>
  <recipe id="349">
    <title>Strawberry-Vanilla Lassi</title>
    <ingredients>
      <ingredient>10 strawberries</ingredient>
      <ingredient>4 tbsp superfine sugar</ingredient>
      <ingredient>1 pack vanilla sugar</ingredient>
      <ingredient>4 scoops vanilla ice cream</ingredient>
      <ingredient>150 ml water</ingredient>
      <ingredient>1 tbsp lemon juice</ingredient>
      <ingredient>200 g yogurt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="350">
    <title>Caramelized Sweet and Sour Onion Marmalade</title>
    <ingredients>
      <ingredient>4 tablespoons olive or vegetable oil</ingredient>
      <ingredient>4 large yellow or white onions, sliced into thin strips</ingredient>
      <ingredient>½ cups white granulated sugar</ingredient>
      <ingredient>¼ cup balsamic vinegar</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>⅛ teaspoon coarse ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="351">
    <title>Almond Fudge Brownies</title>
    <ingredients>
      <ingredient>¾ cup (1.2 dl) butter or margarine</ingredient>
      <ingredient>1 cup (240 ml) white granulated sugar</ingredient>
      <ingredient>1 ½ tbsp oil</ingredient>
      <ingredient>⅓ cup (80 ml) milk</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>6 tbsp cocoa powder</ingredient>
      <ingredient>¾ cup (180 ml) flour, sifted</ingredient>
      <ingredient>½ tsp almond extract or ½ cup (120 ml) chopped almonds</ingredient>
      <ingredient>1 tsp vanilla extract</ingredient>
    </ingredients>
  </recipe>
  <recipe id="352">
    <title>Seafood Fried Rice</title>
    <ingredients>
      <ingredient>2 tbsp cooking oil</ingredient>
      <ingredient>2 cloves garlic</ingredient>
      <ingredient>1 cup bacon</ingredient>
      <ingredient>200 g prawn</ingredient>
      <ingredient>2 cups fishball</ingredient>
      <ingredient>2 cups chicken</ingredient>
      <ingredient>1 cup (500 g) rice</ingredient>
      <ingredient>1½ cups bean sprouts</ingredient>
      <ingredient>20 g spring onion</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp pepper</ingredient>
      <ingredient>2 tbsp minced jalapeño</ingredient>
      <ingredient>1 tbsp soy sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="353">
    <title>Honey Taffy</title>
    <ingredients>
      <ingredient>2 cups (450 g / 16 oz) white granulated sugar</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>2 tablespoons cornstarch</ingredient>
      <ingredient>1 cup (325 g / 11.5 oz) liquid honey (any variety)</ingredient>
      <ingredient>¾ cup (185 ml / 6.3 oz) water</ingredient>
      <ingredient>2 tablespoons butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="354">
    <title>Baked Ziti</title>
    <ingredients>
      <ingredient>1 lb (450 g) ziti or other pasta</ingredient>
      <ingredient>1 ½ cups (360 ml) marinara sauce</ingredient>
      <ingredient>1 lb (450 g) grated mozzarella</ingredient>
      <ingredient>½ lb (225 g) ricotta</ingredient>
      <ingredient>4 oz (110 g) grated Parmesan cheese</ingredient>
      <ingredient>1 egg, beaten</ingredient>
      <ingredient>3 tbsp basil, chopped fine</ingredient>
      <ingredient>2 tbsp oregano, chopped fine</ingredient>
      <ingredient>3 tbsp Italian parsley, chopped fine</ingredient>
      <ingredient>½ cup (120 ml) bread crumbs</ingredient>
      <ingredient>1 pinch crushed red pepper flakes (optional)</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="355">
    <title>Risengrød</title>
    <ingredients>
      <ingredient>3 dl (300 ml / 1¼ cups) water</ingredient>
      <ingredient>180 g porridge rice</ingredient>
      <ingredient>1 liter whole milk</ingredient>
      <ingredient>2 pinches salt</ingredient>
      <ingredient>4 tbsp white granulated sugar</ingredient>
      <ingredient>2 tsp cinnamon</ingredient>
      <ingredient>50 g butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="356">
    <title>Hongshao Rou (Red Braised Pork Belly)</title>
    <ingredients>
      <ingredient>700 g pork belly, cubed</ingredient>
      <ingredient>3 tbsp vegetable oil</ingredient>
      <ingredient>2 tbsp white sugar</ingredient>
      <ingredient>350 ml pork or chicken stock</ingredient>
      <ingredient>1 tbsp minced ginger</ingredient>
      <ingredient>2 tbsp dark soy sauce</ingredient>
      <ingredient>50 ml Shaoxing rice wine</ingredient>
      <ingredient>3 star anise pods</ingredient>
      <ingredient>4 small spring onions, sliced</ingredient>
    </ingredients>
  </recipe>
  <recipe id="357">
    <title>Tuscan Bean Soup</title>
    <ingredients>
      <ingredient>3 cups cranberry or pinto beans</ingredient>
      <ingredient>1 cup spelt or wheat berries (available at gourmet-food shops)</ingredient>
      <ingredient>¼ cup extra-virgin olive oil, plus more for drizzling</ingredient>
      <ingredient>½ pound sweet Italian sausage, casings removed</ingredient>
      <ingredient>1 pound kale, preferably Tuscan, coarse stems removed, cut into thick ribbons</ingredient>
      <ingredient>1 medium-large onion, diced</ingredient>
      <ingredient>1 large carrot, peeled and diced</ingredient>
      <ingredient>1 large rib celery, trimmed and diced</ingredient>
      <ingredient>3 cloves garlic, thinly sliced</ingredient>
      <ingredient>5 cups homemade chicken stock, or canned low-sodium stock, plus more if needed</ingredient>
      <ingredient>1 cup peeled, seeded, and diced tomatoes, or drained canned diced tomatoes</ingredient>
      <ingredient>1 sprig fresh rosemary</ingredient>
      <ingredient>1 sprig fresh sage</ingredient>
      <ingredient>Sea salt and freshly ground pepper</ingredient>
      <ingredient>½ cup freshly grated Parmigiano-Reggiano cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="358">
    <title>Espresso Brownies</title>
    <ingredients>
      <ingredient>8 oz (225 g) dark chocolate</ingredient>
      <ingredient>¾ cup (90 g / 3 oz) dutch-processed cocoa powder</ingredient>
      <ingredient>¾ cup (90 g / 3 oz) instant espresso powder</ingredient>
      <ingredient>2½ sticks (310 g / 11 oz) butter, melted</ingredient>
      <ingredient>6 eggs</ingredient>
      <ingredient>2 cups (400 g / 14 oz) white granulated sugar</ingredient>
      <ingredient>½ cup (90 g / 3 oz) brown sugar</ingredient>
      <ingredient>2 teaspoons kosher salt</ingredient>
      <ingredient>2 teaspoons vanilla extract</ingredient>
      <ingredient>1 cup (140 g / 5 oz) all-purpose flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="359">
    <title>Lemon Icing</title>
    <ingredients>
      <ingredient>1 egg yolk</ingredient>
      <ingredient>2 tablespoons lemon juice</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>1½ cups confectioner's sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="360">
    <title>Sausage and Tortellini Soup</title>
    <ingredients>
      <ingredient>Vegetable spray or 1 teaspoon olive oil</ingredient>
      <ingredient>2 packages (2½ pounds) sweet Italian sausage</ingredient>
      <ingredient>2 cartons (1 pound) sliced, fresh mushrooms</ingredient>
      <ingredient>1 bag (9 ounces) fresh baby spinach</ingredient>
      <ingredient>2 cans (1¾ pounds) diced tomatoes</ingredient>
      <ingredient>2 cartons (2 quarts / 4 pounds) low-sodium chicken broth</ingredient>
      <ingredient>1 package (1¾ pounds) fresh Three Cheese Tortellini (from dairy case)</ingredient>
      <ingredient>Grated Parmesan cheese for garnish (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="361">
    <title>Carrot Cake Smoothie</title>
    <ingredients>
      <ingredient>2 carrots</ingredient>
      <ingredient>2 teaspoons water</ingredient>
      <ingredient>¾ cup (185 ml / 6.3 fl oz) water</ingredient>
      <ingredient>½ very ripe banana</ingredient>
      <ingredient>1 orange, peeled and chopped</ingredient>
      <ingredient>2 cm (0.8 inch) piece ginger, peeled and chopped</ingredient>
      <ingredient>½ teaspoon ground cinnamon, plus extra for dusting</ingredient>
      <ingredient>½ tablespoon fat-free natural (plain) yogurt</ingredient>
      <ingredient>Ice cubes to serve</ingredient>
    </ingredients>
  </recipe>
  <recipe id="362">
    <title>Chicken Tagine with Lemon and Olives</title>
    <ingredients>
      <ingredient>2 tablespoons lemon juice</ingredient>
      <ingredient>1 pound boneless, skinless chicken breasts, cut in three pieces</ingredient>
      <ingredient>¼ cup all-purpose flour</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>¼ teaspoon freshly ground black pepper</ingredient>
      <ingredient>⅛ teaspoon ground red pepper</ingredient>
      <ingredient>¼ teaspoon ground turmeric</ingredient>
      <ingredient>2 teaspoons olive oil</ingredient>
      <ingredient>1 medium yellow onion, chopped</ingredient>
      <ingredient>2 teaspoons grated fresh ginger</ingredient>
      <ingredient>2 garlic cloves, minced</ingredient>
      <ingredient>½ cup fat-free low-sodium chicken broth</ingredient>
      <ingredient>¼ cup pitted green olives</ingredient>
      <ingredient>2 teaspoons grated lemon zest</ingredient>
      <ingredient>3-inch cinnamon stick</ingredient>
      <ingredient>2 tablespoons chopped fresh cilantro</ingredient>
    </ingredients>
  </recipe>
  <recipe id="363">
    <title>Thin Fish Fillets</title>
    <ingredients>
      <ingredient>4 ea. (24 ounces) flounder or other flat fish fillets</ingredient>
      <ingredient>Olive oil</ingredient>
      <ingredient>½ cup dry vermouth</ingredient>
      <ingredient>2 tablespoon (¼ stick) unsalted butter, softened</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Freshly-ground black pepper</ingredient>
      <ingredient>4 lemon wedges</ingredient>
    </ingredients>
  </recipe>
  <recipe id="364">
    <title>Knoephla Soup</title>
    <ingredients>
      <ingredient>Knoephla yielded from 2 cups of flour</ingredient>
      <ingredient>2 qt (2 L) water</ingredient>
      <ingredient>2 tbsp (30 ml) chicken soup base</ingredient>
      <ingredient>1 cup (250 ml) onion, chopped</ingredient>
      <ingredient>1 cup (250 ml) butter</ingredient>
      <ingredient>2 lb (900 g) potatoes, cubed</ingredient>
      <ingredient>1 cup (250 ml) heavy whipping cream</ingredient>
      <ingredient>1 tsp (5 ml) chopped parsley (optional)</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="365">
    <title>Breakfast Sludge</title>
    <ingredients>
      <ingredient>Water</ingredient>
      <ingredient>1 granola bar or oatmeal/granola</ingredient>
      <ingredient>1 scoop of instant coffee powder</ingredient>
      <ingredient>1 teabag or 1 scoop of chai powder</ingredient>
      <ingredient>1 tablespoon of sugar</ingredient>
      <ingredient>1 scoop of hot chocolate powder</ingredient>
      <ingredient>1 pinch of cinnamon powder</ingredient>
      <ingredient>Milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="366">
    <title>Sylheti Doner Kebab</title>
    <ingredients>
      <ingredient>500 g boneless meat (chicken, lamb, or beef), thinly sliced</ingredient>
      <ingredient>2 tablespoons yogurt</ingredient>
      <ingredient>2 tablespoons vegetable oil</ingredient>
      <ingredient>2 cloves garlic, minced</ingredient>
      <ingredient>1 small onion, finely chopped</ingredient>
      <ingredient>1 teaspoon hatxora</ingredient>
      <ingredient>1 teaspoon ground cumin</ingredient>
      <ingredient>1 teaspoon ground coriander</ingredient>
      <ingredient>1 teaspoon ground paprika</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Black pepper to taste</ingredient>
      <ingredient>4 pita bread or flatbreads</ingredient>
      <ingredient>Sliced vegetables (e.g. lettuce, tomatoes, onions) for serving</ingredient>
      <ingredient>Garlic, tomato, and naga sauce (extremely spicy)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="367">
    <title>Split Peas (Cooked)</title>
    <ingredients>
      <ingredient>2 cups dry split peas, picked over</ingredient>
      <ingredient>5–6 cups water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="368">
    <title>Italian Rice with Wild Mushrooms</title>
    <ingredients>
      <ingredient>3 cups chicken stock</ingredient>
      <ingredient>5 tablespoons extra-virgin olive oil</ingredient>
      <ingredient>3 chopped shallots</ingredient>
      <ingredient>2 cups risotto rice</ingredient>
      <ingredient>1 cup dry white wine</ingredient>
      <ingredient>¼ cup Parmesan cheese</ingredient>
      <ingredient>4 ounces (commercial) wild mushrooms, sliced and sautéed</ingredient>
      <ingredient>1 teaspoon truffle oil</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="369">
    <title>Chuu Chee Fish</title>
    <ingredients>
      <ingredient>650 g whole bream or similar fish</ingredient>
      <ingredient>1 metric cup vegetable oil (reserve 1 tablespoon for stir-frying curry paste)</ingredient>
      <ingredient>1 teaspoon of kaeng chu chee curry paste</ingredient>
      <ingredient>6 dried Kaffir lime leaves</ingredient>
      <ingredient>1 metric cup coconut milk</ingredient>
      <ingredient>1 tablespoon (warning: perhaps the metric 20 mL one) fish sauce</ingredient>
      <ingredient>1 teaspoon sugar</ingredient>
      <ingredient>Fresh cilantro</ingredient>
      <ingredient>1 fresh red chile pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="370">
    <title>Russian Tea</title>
    <ingredients>
      <ingredient>1 cup (250 ml) powdered orange flavor drink mix (e.g. Tang brand)</ingredient>
      <ingredient>1 cup (200 g) white granulated sugar</ingredient>
      <ingredient>½ cup (125 ml) instant tea</ingredient>
      <ingredient>1 tsp ground cinnamon</ingredient>
      <ingredient>1 tsp ground cloves</ingredient>
      <ingredient>1 tsp mixed spices</ingredient>
      <ingredient>1 pinch nutmeg</ingredient>
    </ingredients>
  </recipe>
  <recipe id="371">
    <title>Pan-fried Ravioli</title>
    <ingredients>
      <ingredient>2 tablespoons whole milk</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>¾ cup Italian seasoned bread crumbs</ingredient>
      <ingredient>½ teaspoon salt (optional)</ingredient>
      <ingredient>½ package (25 ounces) frozen ravioli, thawed</ingredient>
      <ingredient>3 cups vegetable oil for frying</ingredient>
      <ingredient>1 tablespoon grated Parmesan cheese</ingredient>
      <ingredient>1 jar (16 ounces) marinara sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="372">
    <title>Stuffed Kabocha Squash</title>
    <ingredients>
      <ingredient>4 tbsp peanut oil</ingredient>
      <ingredient>2 tbsp chopped shallots</ingredient>
      <ingredient>1-inch piece chopped ginger</ingredient>
      <ingredient>1 ea. jalapeño, chopped</ingredient>
      <ingredient>8 oz tempeh or ground beef</ingredient>
      <ingredient>2 tbsp soy sauce</ingredient>
      <ingredient>2 cups cooked jasmine rice</ingredient>
      <ingredient>1 medium kabocha squash</ingredient>
    </ingredients>
  </recipe>
  <recipe id="373">
    <title>Fried Eggs</title>
    <ingredients>
      <ingredient>2 teaspoons butter or olive oil</ingredient>
      <ingredient>2–3 large eggs, depending on appetite</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="374">
    <title>Spritzgeback (German Spritz Butter Cookies)</title>
    <ingredients>
      <ingredient>1 cup butter</ingredient>
      <ingredient>⅔ cup confectioners' sugar</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>1 egg yolk</ingredient>
      <ingredient>1 tsp almond, vanilla, or lemon extract</ingredient>
      <ingredient>2 ¼ cups unbleached unsifted flour</ingredient>
      <ingredient>¼ tsp salt</ingredient>
      <ingredient>½ tsp baking powder</ingredient>
    </ingredients>
  </recipe>
  <recipe id="375">
    <title>Meatloaf I</title>
    <ingredients>
      <ingredient>2 lbs (900 g) ground beef</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>1 clove garlic, minced</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>¼ teaspoon ground allspice</ingredient>
      <ingredient>Sprinkle of curry powder</ingredient>
      <ingredient>1 teaspoon Worcestershire sauce</ingredient>
      <ingredient>1 onion, chopped</ingredient>
      <ingredient>1–2 celery stalks, chopped</ingredient>
      <ingredient>1 cup (240 g) cracker crumbs</ingredient>
      <ingredient>1–2 cans of mushroom soup</ingredient>
    </ingredients>
  </recipe>
  <recipe id="376">
    <title>Creamy Aioli Salsa</title>
    <ingredients>
      <ingredient>1 lime</ingredient>
      <ingredient>Several tomatoes, chopped</ingredient>
      <ingredient>Olive oil</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>5 cloves garlic</ingredient>
      <ingredient>1 or more jalapeño chiles or serrano chiles, chopped</ingredient>
      <ingredient>1 bunch cilantro (optional), chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="377">
    <title>Baked Penne</title>
    <ingredients>
      <ingredient>1 cup () uncooked penne pasta</ingredient>
      <ingredient>1 cup () ricotta cheese</ingredient>
      <ingredient>4 eggs, separated and brought to room temperature</ingredient>
      <ingredient>¼ cup (½ stick/) unsalted butter, melted</ingredient>
      <ingredient>⅛ tsp cream of tartar</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>¼ tsp freshly-ground black pepper</ingredient>
      <ingredient>1 tsp minced garlic</ingredient>
      <ingredient>1 tbsp flat-leaf parsley, finely chopped</ingredient>
      <ingredient>½ cup () grated mozzarella cheese</ingredient>
      <ingredient>1 ½ cups () tomato paste</ingredient>
      <ingredient>4 leaves fresh basil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="378">
    <title>Chess Pie</title>
    <ingredients>
      <ingredient>2.5 cups (600 g) white sugar</ingredient>
      <ingredient>3 eggs</ingredient>
      <ingredient>1 tablespoon vinegar</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>1 stick (4 oz / 113 g) butter</ingredient>
      <ingredient>9-inch (22 cm) pre-made pie crust</ingredient>
    </ingredients>
  </recipe>
  <recipe id="379">
    <title>Mini Three-Cheese English Muffin Pizzas</title>
    <ingredients>
      <ingredient>6 large English muffins, split and buttered</ingredient>
      <ingredient>Grated Parmesan cheese</ingredient>
      <ingredient>1½ cups (6 ounces) shredded cheddar cheese</ingredient>
      <ingredient>6 frankfurters</ingredient>
      <ingredient>1 can (10.5 ounces) pizza sauce</ingredient>
      <ingredient>1 cup (4 ounces) shredded mozzarella cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="380">
    <title>Chocolate Mousse</title>
    <ingredients>
      <ingredient>200 g (8 oz) bittersweet chocolate, chopped (see notes)</ingredient>
      <ingredient>3 eggs (see notes)</ingredient>
      <ingredient>250 ml (1 cup) cream</ingredient>
      <ingredient>40 g white granulated sugar</ingredient>
      <ingredient>30 ml (2 tablespoons) hot water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="381">
    <title>Carrot Salad</title>
    <ingredients>
      <ingredient>Carrots (about 4 medium sized)</ingredient>
      <ingredient>Almond oil</ingredient>
      <ingredient>White balsalmic vinegar (or a mix of two parts red wine vinegar to one part balsamic vinegar)</ingredient>
      <ingredient>Coarse salt</ingredient>
      <ingredient>Freshly-ground pepper</ingredient>
      <ingredient>Pine nuts</ingredient>
      <ingredient>Fresh greens like matzumi or baby Chinese mustard, or even Boston lettuce (optional)</ingredient>
      <ingredient>Chives (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="382">
    <title>Portuguese Feijoada</title>
    <ingredients>
      <ingredient>1 litre dried black beans</ingredient>
      <ingredient>Assorted meat of personal choice (universally it is pork knee, pork sausage, and salted dry beef)</ingredient>
      <ingredient>2 bay leaves</ingredient>
      <ingredient>1 branch parsley, chopped</ingredient>
      <ingredient>3 onions, chopped</ingredient>
      <ingredient>1 tomato, diced</ingredient>
      <ingredient>3 carrots, diced</ingredient>
      <ingredient>2 crushed garlic cloves</ingredient>
      <ingredient>4 tbsp vegetable oil</ingredient>
      <ingredient>Margarine</ingredient>
      <ingredient>1 can tomato paste</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>Paprika</ingredient>
      <ingredient>1¼ lb (600 g) rice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="383">
    <title>Chicken Tikka</title>
    <ingredients>
      <ingredient>675 g (1.5 lb) skinless and boneless chicken breast, diced into cubes</ingredient>
      <ingredient>1 tbsp mustard seed oil (see notes)</ingredient>
      <ingredient>50 ml (2 fl oz) milk</ingredient>
      <ingredient>150 ml (5 fl oz) natural yoghurt</ingredient>
      <ingredient>2 tbsp lemon juice</ingredient>
      <ingredient>1 tbsp tomato paste</ingredient>
      <ingredient>2 tbsp chopped fresh cilantro (coriander leaves)</ingredient>
      <ingredient>4 large cloves of garlic, finely chopped</ingredient>
      <ingredient>1–4 chopped fresh red chillis (depending on strength of the chillis and the desired strength of the marinade)</ingredient>
      <ingredient>2 tsp paprika</ingredient>
      <ingredient>2 tsp garam masala</ingredient>
      <ingredient>1 tsp cumin powder</ingredient>
      <ingredient>½ tsp turmeric</ingredient>
      <ingredient>1 tsp salt (use rock salt for best results)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="384">
    <title>Lemon Curd</title>
    <ingredients>
      <ingredient>½ cup (120 ml) lemon juice</ingredient>
      <ingredient>2 tablespoons freshly-grated lemon zest</ingredient>
      <ingredient>⅓ cup (80 g) white granulated sugar</ingredient>
      <ingredient>3 eggs</ingredient>
      <ingredient>¼ cup (60 ml) unsalted butter</ingredient>
      <ingredient>1 pinch salt (optional, to bring out sweetness and flavor of finished product)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="385">
    <title>Kasnocken (Austrian Cheese Dumplings)</title>
    <ingredients>
      <ingredient>¼ L water</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>1 cup (300 g) all-purpose flour</ingredient>
      <ingredient>¼ cup (70 g) butter</ingredient>
      <ingredient>120 g fatty cheese plus 120 g low-fat cheese OR 250 g Pinzgauer Bierkäse cheese</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>1 big onion, cut into rings</ingredient>
      <ingredient>1 bunch of chives, finely chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="386">
    <title>Shrimp and Cheese Grits</title>
    <ingredients>
      <ingredient>3–4 strips thickened smoked bacon, diced</ingredient>
      <ingredient>1 pound large shrimp</ingredient>
      <ingredient>6 servings of grits</ingredient>
      <ingredient>1 cup shredded sharp cheddar cheese</ingredient>
      <ingredient>¼ cup butter</ingredient>
      <ingredient>½ large sweet onion, cut into thin strips</ingredient>
      <ingredient>½ yellow bell pepper, cut into strips</ingredient>
      <ingredient>½ red bell pepper, cut into strips</ingredient>
      <ingredient>2–3 cloves garlic, minced</ingredient>
      <ingredient>¼–½ teaspoon hot sauce, or to taste (optional)</ingredient>
      <ingredient>juice of one lime</ingredient>
    </ingredients>
  </recipe>
  <recipe id="387">
    <title>Spicy Chicken Casserole</title>
    <ingredients>
      <ingredient>1 can (12 oz) chili</ingredient>
      <ingredient>1 can (10 oz) condensed cream of chicken soup</ingredient>
      <ingredient>1 can (10 oz) condensed cream of celery soup</ingredient>
      <ingredient>2 cups cooked chicken, shredded</ingredient>
      <ingredient>1½ cups salsa</ingredient>
      <ingredient>1 package corn tortillas</ingredient>
      <ingredient>8 oz cheddar cheese, shredded</ingredient>
    </ingredients>
  </recipe>
  <recipe id="388">
    <title>Chocolate Macaroons (no-bake)</title>
    <ingredients>
      <ingredient>2 cups (480 g) white sugar</ingredient>
      <ingredient>½ cup (120 g) margarine or butter</ingredient>
      <ingredient>1 cup (240 ml) milk</ingredient>
      <ingredient>1 teaspoon (5 ml) vanilla</ingredient>
      <ingredient>½ cup (60 g) cocoa</ingredient>
      <ingredient>3 cups (300 g) oatmeal</ingredient>
      <ingredient>1 cup (75 g) coconut</ingredient>
    </ingredients>
  </recipe>
  <recipe id="389">
    <title>Grilled Cheese Sandwich</title>
    <ingredients>
      <ingredient>2 slices of bread</ingredient>
      <ingredient>Butter</ingredient>
      <ingredient>1–3 slices of easy-to-melt cheese, such as cheddar, gouda, Limberger, American (or shredded cheese to taste)</ingredient>
      <ingredient>Other ingredients as necessary (see variations below)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="390">
    <title>Sylheti Handesh</title>
    <ingredients>
      <ingredient>1 cup organic date syrup (traditional), molasses, or sugar</ingredient>
      <ingredient>2 cups rice flour</ingredient>
      <ingredient>Cooking oil for deep frying</ingredient>
    </ingredients>
  </recipe>
  <recipe id="391">
    <title>Roasted Pork with Potatoes and Onions (Schweinsbraten)</title>
    <ingredients>
      <ingredient>1 bottle (12 oz) lager beer</ingredient>
      <ingredient>1 piece (1.5 kg) pork</ingredient>
      <ingredient>8 medium potatoes</ingredient>
      <ingredient>2 tbsp caraway seeds</ingredient>
      <ingredient>1 pinch salt (or to taste)</ingredient>
      <ingredient>1 pinch freshly-milled black pepper (or to taste)</ingredient>
      <ingredient>1 clove garlic, crushed</ingredient>
      <ingredient>2 medium-sized yellow onions</ingredient>
    </ingredients>
  </recipe>
  <recipe id="392">
    <title>New York City–Style Pizza</title>
    <ingredients>
      <ingredient>1 teaspoon active dry yeast</ingredient>
      <ingredient>⅔ cup warm water (110°F/45°C)</ingredient>
      <ingredient>2 cups all-purpose flour</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>2 tablespoons olive oil</ingredient>
      <ingredient>1 can (10 ounces) tomato sauce</ingredient>
      <ingredient>1 pound shredded mozzarella cheese</ingredient>
      <ingredient>½ cup grated Romano cheese</ingredient>
      <ingredient>¼ cup chopped fresh basil</ingredient>
      <ingredient>1 tablespoon dried oregano</ingredient>
      <ingredient>1 teaspoon red pepper flakes</ingredient>
    </ingredients>
  </recipe>
  <recipe id="393">
    <title>Garum (Boiled)</title>
    <ingredients>
      <ingredient>1 sextarius (2 ⅓ cup/546 mL) anchovies or other fatty fish</ingredient>
      <ingredient>3 sextarii (7 cups/1.638 L) wine</ingredient>
    </ingredients>
  </recipe>
  <recipe id="394">
    <title>Sylheti Fried Rice</title>
    <ingredients>
      <ingredient>2 cups leftover cooked rice (cooked and cooled at least 12 hours in advance)</ingredient>
      <ingredient>2 tablespoons vegetable oil</ingredient>
      <ingredient>1 onion, finely chopped (optional)</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Fresh cilantro leaves and spearmint for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="395">
    <title>Tropical Squares</title>
    <ingredients>
      <ingredient>1 cup (240 g) all-purpose flour</ingredient>
      <ingredient>1 tablespoon white granulated sugar</ingredient>
      <ingredient>¼ cup (60 g) margarine, cold</ingredient>
      <ingredient>¼ teaspoon baking powder</ingredient>
      <ingredient>1 egg, beaten</ingredient>
    </ingredients>
  </recipe>
  <recipe id="396">
    <title>Spelt Yellow Cake</title>
    <ingredients>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>1 cup (240 g) butter</ingredient>
      <ingredient>1 cup (240 ml) milk</ingredient>
      <ingredient>2 cups (450 g) white granulated sugar</ingredient>
      <ingredient>3 cups (650 g) spelt flour</ingredient>
      <ingredient>3 teaspoons baking powder</ingredient>
      <ingredient>3 pinches salt</ingredient>
      <ingredient>4 eggs</ingredient>
    </ingredients>
  </recipe>
  <recipe id="397">
    <title>Crock Pot Beef Stew</title>
    <ingredients>
      <ingredient>2 pounds (900 g) stew beef, cut into 1-inch (2.5 cm) cubes</ingredient>
      <ingredient>5 carrots, cut into 1-inch pieces</ingredient>
      <ingredient>1 large onion, cut into chunks</ingredient>
      <ingredient>3 stalks celery, sliced</ingredient>
      <ingredient>1 large can tomatoes</ingredient>
      <ingredient>½ cup quick-cooking tapioca</ingredient>
      <ingredient>1 whole clove or ½ tsp ground cloves</ingredient>
      <ingredient>2 bay leaves</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="398">
    <title>Pasta Soup for Kids</title>
    <ingredients>
      <ingredient>1 quart vegetable broth</ingredient>
      <ingredient>½ cup carrots, in tiny cubes (the size of small peas)</ingredient>
      <ingredient>½ cup diced zucchini</ingredient>
      <ingredient>½ cup diced yellow crooked-neck squash</ingredient>
      <ingredient>½ cup baby corn, ¼-inch pieces (or ¼ cup frozen corn—see notes)</ingredient>
      <ingredient>½ cup small peas (frozen—see notes)</ingredient>
      <ingredient>½ cup minced firm tofu</ingredient>
      <ingredient>1–1½ cups cooked small pasta (see notes)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="399">
    <title>Tea Extract</title>
    <ingredients>
      <ingredient>1 cup (240 mL) water</ingredient>
      <ingredient>1 tea bag or 1 tsp (5 mL) loose leaf tea</ingredient>
    </ingredients>
  </recipe>
  <recipe id="400">
    <title>Naan</title>
    <ingredients>
      <ingredient>3 cups (450 g) plain flour</ingredient>
      <ingredient>1 cup (240 ml) yogurt</ingredient>
      <ingredient>1 teaspoon baking soda</ingredient>
      <ingredient>2 teaspoons salt</ingredient>
      <ingredient>¾ cup (180 ml) water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="401">
    <title>Asparagus Soup</title>
    <ingredients>
      <ingredient>12 thick asparagus spears</ingredient>
      <ingredient>2 cups water</ingredient>
      <ingredient>1 medium shallot, chopped</ingredient>
      <ingredient>3 tablespoons unsalted butter</ingredient>
      <ingredient>¼–1 cup whipping or light cream</ingredient>
      <ingredient>Salt, freshly ground black pepper, and cayenne pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="402">
    <title>Spaghetti Bake</title>
    <ingredients>
      <ingredient>1 pound (450 g) ground turkey or beef</ingredient>
      <ingredient>½ onion, chopped</ingredient>
      <ingredient>1 jar (26 oz / 730 g) spaghetti sauce</ingredient>
      <ingredient>2 tsp Italian seasoning</ingredient>
      <ingredient>1 package (8 oz / 225 g) cream cheese</ingredient>
      <ingredient>2 cups cottage cheese</ingredient>
      <ingredient>½ cup light sour cream</ingredient>
      <ingredient>1 box (16 oz . 500 g) of spaghetti noodles</ingredient>
      <ingredient>⅛ cup bread crumbs</ingredient>
      <ingredient>½ cup Parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="403">
    <title>Picante Peach Cobbler</title>
    <ingredients>
      <ingredient>24-ounce jar picante sauce</ingredient>
      <ingredient>1 cup packed brown sugar</ingredient>
      <ingredient>¼ cup all-purpose flour</ingredient>
      <ingredient>½ teaspoon ground cinnamon</ingredient>
      <ingredient>⅛ teaspoon salt</ingredient>
      <ingredient>1 can (29 ounces) cling peach halves, drained and chopped</ingredient>
      <ingredient>½ package (15 ounces) refrigerated pie crust (1 crust)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="404">
    <title>Ciabatta</title>
    <ingredients>
      <ingredient>350 g sifted wheat flour</ingredient>
      <ingredient>280 g lukewarm water</ingredient>
      <ingredient>1 tsp salt</ingredient>
      <ingredient>38 g olive oil (optional)</ingredient>
      <ingredient>1 tsp active dry yeast</ingredient>
    </ingredients>
  </recipe>
  <recipe id="405">
    <title>Magic Brownies</title>
    <ingredients>
      <ingredient>cannabis, ground</ingredient>
      <ingredient>60 g (½ stick/2.1 oz) butter</ingredient>
      <ingredient>300 g (3½ cups/11 oz) chocolate chips</ingredient>
      <ingredient>180 ml (¾ cup/160 g/5.6 oz) white granulated sugar</ingredient>
      <ingredient>2 standard eggs</ingredient>
      <ingredient>5 ml (1 teaspoon) vanilla extract</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>Grated lemon zest</ingredient>
      <ingredient>250 g (1¾ cups/8.8 oz) self-raising flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="406">
    <title>Six Layer Casserole</title>
    <ingredients>
      <ingredient>2 cups diced potatoes</ingredient>
      <ingredient>1 cup carrots diced</ingredient>
      <ingredient>½ cup diced onion</ingredient>
      <ingredient>½ cup raw rice</ingredient>
      <ingredient>1 lb ground beef</ingredient>
      <ingredient>10 oz canned tomato soup (you may also use homemade tomato sauce)</ingredient>
      <ingredient>2 cups water</ingredient>
      <ingredient>salt and pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="407">
    <title>Pralin</title>
    <ingredients>
      <ingredient>½ cup slivered almonds</ingredient>
      <ingredient>½ cup white sugar</ingredient>
      <ingredient>2 tbsp water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="408">
    <title>Iced Tea</title>
    <ingredients>
      <ingredient>3 tea bags</ingredient>
      <ingredient>1 teaspoon stevia</ingredient>
      <ingredient>2 teaspoons citric acid crystals (or malic / tartaric / citric blends)</ingredient>
      <ingredient>4 teaspoons sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="409">
    <title>Mediterranean Green Chicken</title>
    <ingredients>
      <ingredient>1 bunch curly parsley, washed</ingredient>
      <ingredient>2 shallots, peeled and coarsely chopped</ingredient>
      <ingredient>3 cloves garlic</ingredient>
      <ingredient>6 tablespoons olive oil</ingredient>
      <ingredient>3 tablespoons Dijon mustard</ingredient>
      <ingredient>1 tablespoons Italian herb blend</ingredient>
      <ingredient>Juice of 1 lemon</ingredient>
      <ingredient>2 tablespoons black pepper</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>1 whole chicken, cut up (or any 8 chicken pieces—any combination of leg, breast, thigh, and wing)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="410">
    <title>Pepper Soda</title>
    <ingredients>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>6 prunes</ingredient>
      <ingredient>6 cubes of ginger that are ¼ in (0.67 cm) in width</ingredient>
      <ingredient>20 pitted frozen cherries</ingredient>
      <ingredient>1 lemon, zested</ingredient>
      <ingredient>1 orange, zested</ingredient>
      <ingredient>8 mint leaves</ingredient>
      <ingredient>1 tsp (5 ml) anise seed or 2 star anise pods</ingredient>
      <ingredient>1 tsp (5 ml) allspice</ingredient>
      <ingredient>1 tsp (5 ml) cloves</ingredient>
      <ingredient>1 tsp (5 ml) coriander seed</ingredient>
      <ingredient>1 tsp (5 ml) vanilla extract</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
      <ingredient>10 mg caffeine (optional)</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="411">
    <title>Spicy Corn Bread</title>
    <ingredients>
      <ingredient>1 cup corn meal</ingredient>
      <ingredient>1 cup all-purpose flour</ingredient>
      <ingredient>4 tsp baking powder</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>1 cup milk</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>¼ cup shortening</ingredient>
      <ingredient>1 tsp–¼ cup chopped jalapeños, to taste</ingredient>
      <ingredient>¼ cup sugar (optional)</ingredient>
      <ingredient>½ of a 15 ounce can whole corn, drained (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="412">
    <title>American Marinara Sauce I</title>
    <ingredients>
      <ingredient>½ stick unsalted sweet cream butter</ingredient>
      <ingredient>1 tbsp vegetable or olive oil</ingredient>
      <ingredient>2 medium cloves garlic, crushed and chopped fine</ingredient>
      <ingredient>⅓ cup (80 g) diced red onion</ingredient>
      <ingredient>½ tsp dried oregano</ingredient>
      <ingredient>½ tsp dried crushed red pepper flakes</ingredient>
      <ingredient>1 can (28 oz / 750 g) unsalted whole peeled tomatoes, reserve juice</ingredient>
      <ingredient>1 can (6 oz / 150 g) tomato paste</ingredient>
      <ingredient>1 ½ tsp salt (more or less to taste)</ingredient>
      <ingredient>1 ½ tsp granulated sugar</ingredient>
      <ingredient>½ tsp ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="413">
    <title>Stuffed Grape Leaves</title>
    <ingredients>
      <ingredient>Batch of thin, freshly-picked grape leaves (choose only the thinnest leaves)</ingredient>
      <ingredient>1 kg uncooked rice, rinsed</ingredient>
      <ingredient>Turmeric</ingredient>
      <ingredient>Black pepper</ingredient>
      <ingredient>2 tsp salt</ingredient>
      <ingredient>Dried mint leaves</ingredient>
      <ingredient>1 cup raisins</ingredient>
      <ingredient>Fresh dill, finely chopped</ingredient>
      <ingredient>Parsley</ingredient>
      <ingredient>Green onions (scallions)</ingredient>
      <ingredient>Cooking oil</ingredient>
      <ingredient>2 lemon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="414">
    <title>Spicy Miso Udon</title>
    <ingredients>
      <ingredient>1–2 cups chicken broth</ingredient>
      <ingredient>2 oz katsuobushi (the flavor is mild so you can use more)</ingredient>
      <ingredient>1 package dry udon noodles</ingredient>
      <ingredient>12 thin slices of sucuk (Turkish sausage)</ingredient>
      <ingredient>1 chopped green bell pepper or jalapeno pepper</ingredient>
      <ingredient>Sliced onion</ingredient>
      <ingredient>1 cup shredded cabbage</ingredient>
      <ingredient>Hot paprika powder</ingredient>
      <ingredient>1–2 tbsp red pepper paste</ingredient>
      <ingredient>1 handful of bean sprouts</ingredient>
      <ingredient>1 tbsp miso paste</ingredient>
      <ingredient>½ tbsp honey or to taste</ingredient>
      <ingredient>Tabasco sauce to taste</ingredient>
      <ingredient>1 package enoki mushrooms</ingredient>
      <ingredient>1 can good quality sardines</ingredient>
      <ingredient>1–2 eggs</ingredient>
      <ingredient>Chopped scallions for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="415">
    <title>Red Cross Fudge</title>
    <ingredients>
      <ingredient>4½ cups (1 kg / 2.2 lb) white granulated sugar</ingredient>
      <ingredient>butter</ingredient>
      <ingredient>1½ cups (375 ml / 12.7 oz) evaporated milk</ingredient>
      <ingredient>1 tbsp vanilla extract</ingredient>
      <ingredient>2 cups (120 g / 4.2 oz) miniature marshmallows</ingredient>
      <ingredient>12 oz (340 g) real chocolate chips</ingredient>
      <ingredient>2 cups (120 g / 4.2 oz) chopped walnuts</ingredient>
    </ingredients>
  </recipe>
  <recipe id="416">
    <title>Pollo Del Fungo (Chicken with Mushrooms)</title>
    <ingredients>
      <ingredient>400 g chicken breast</ingredient>
      <ingredient>3 medium mushrooms</ingredient>
      <ingredient>½ cup flour</ingredient>
      <ingredient>½ tsp black pepper</ingredient>
      <ingredient>¼ tsp rosemary</ingredient>
      <ingredient>½ tsp lemon pepper</ingredient>
      <ingredient>1 dash hot paprika</ingredient>
      <ingredient>1 dash salt</ingredient>
      <ingredient>¼ cup white wine</ingredient>
      <ingredient>½ cup chicken stock</ingredient>
    </ingredients>
  </recipe>
  <recipe id="417">
    <title>Balsamic Marinade</title>
    <ingredients>
      <ingredient>1 cup () balsamic vinegar</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>2 tbsp cayenne pepper</ingredient>
      <ingredient>1 cup () extra-virgin olive oil</ingredient>
      <ingredient>1 tbsp freshly ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="418">
    <title>Chicken-fried Steak</title>
    <ingredients>
      <ingredient>White flour as needed plus 3 tbsp</ingredient>
      <ingredient>2 tbsp freshly-ground black pepper</ingredient>
      <ingredient>1 tbsp kosher salt</ingredient>
      <ingredient>2 eggs, beaten</ingredient>
      <ingredient>1 cup whole milk, combined with ¼ cup heavy cream</ingredient>
      <ingredient>3 ea. beef steaks, ½ inch thick</ingredient>
      <ingredient>3 tbsp bacon drippings, divided</ingredient>
      <ingredient>2 tbsp smoked paprika</ingredient>
      <ingredient>⅓ cup chicken broth</ingredient>
    </ingredients>
  </recipe>
  <recipe id="419">
    <title>Daifuku (Sweet Filled Mochi)</title>
    <ingredients>
      <ingredient>Anko filling</ingredient>
      <ingredient>~½ cup potato starch (''katakuriko'')</ingredient>
      <ingredient>1 cup sweet glutinous rice flour (''mochiko'')</ingredient>
      <ingredient>⅔ cup water</ingredient>
      <ingredient>¼ cup white granulated sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="420">
    <title>Hot Fudge Sauce</title>
    <ingredients>
      <ingredient>½ cup (120 ml) milk</ingredient>
      <ingredient>1 ½ cups (350 g) white granulated sugar</ingredient>
      <ingredient>1 ½ tablespoons cocoa</ingredient>
      <ingredient>1 dash salt</ingredient>
      <ingredient>¾ tablespoon butter</ingredient>
      <ingredient>½ teaspoon vanilla</ingredient>
    </ingredients>
  </recipe>
  <recipe id="421">
    <title>Cauliflower Cheese</title>
    <ingredients>
      <ingredient>1 large cauliflower head</ingredient>
      <ingredient>300 ml (10 oz / 1 ¼ cups) white sauce</ingredient>
      <ingredient>100 g (3.5 oz) parmesan</ingredient>
      <ingredient>30 g (1.1 oz) unsalted butter</ingredient>
      <ingredient>1 tbsp breadcrumbs</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="422">
    <title>Skillet Cornbread</title>
    <ingredients>
      <ingredient>¾ cup white all-purpose flour</ingredient>
      <ingredient>2 ½ tsp baking powder</ingredient>
      <ingredient>1–2 tbsp white sugar</ingredient>
      <ingredient>¾ tsp salt</ingredient>
      <ingredient>1 ¼ cups yellow or white cornmeal</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>2–3 tbsp melted butter or pan drippings</ingredient>
      <ingredient>1 cup milk or buttermilk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="423">
    <title>Chicken Parmigiana</title>
    <ingredients>
      <ingredient>2 chicken breasts</ingredient>
      <ingredient>1 teaspoon of salt</ingredient>
      <ingredient>1 teaspoon of garlic powder</ingredient>
      <ingredient>½ a teaspoon of dried oregano</ingredient>
      <ingredient>¼ teaspoon of dried basil</ingredient>
      <ingredient>¼ teaspoon of finely-crushed black pepper</ingredient>
      <ingredient>½ a cup of all-purpose flour</ingredient>
      <ingredient>½ a cup of tomato puree</ingredient>
      <ingredient>¼ cup of chicken stock</ingredient>
      <ingredient>½ a cup of canola oil (see below if you wish to use olive oil)</ingredient>
      <ingredient>½ a cup of shredded mozzarella cheese</ingredient>
      <ingredient>¼ a cup of grated parmigiano cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="424">
    <title>Lemon Poppy Seed Pancakes</title>
    <ingredients>
      <ingredient>1 cup all-purpose bleached flour</ingredient>
      <ingredient>2 teaspoons sugar</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>1 teaspoon finely-grated lemon zest</ingredient>
      <ingredient>1 teaspoon poppy seeds</ingredient>
      <ingredient>¾ cup buttermilk</ingredient>
      <ingredient>¼ cup milk</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>2 tablespoons unsalted butter, melted</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>Vegetable oil for brushing griddle</ingredient>
    </ingredients>
  </recipe>
  <recipe id="425">
    <title>Ertesuppe (Pea Soup)</title>
    <ingredients>
      <ingredient>16 oz split yellow Swedish peas</ingredient>
      <ingredient>12 cup water</ingredient>
      <ingredient>2–3 lb smoked pork butt</ingredient>
      <ingredient>1 large yellow onion, peeled and chopped</ingredient>
      <ingredient>1 teaspoon black pepper</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>¼ teaspoon thyme</ingredient>
    </ingredients>
  </recipe>
  <recipe id="426">
    <title>Lekhchef (Algerian Raisin Drink)</title>
    <ingredients>
      <ingredient>1 L water</ingredient>
      <ingredient>2 cinnamon sticks</ingredient>
      <ingredient>150 g raisins, rinsed well</ingredient>
      <ingredient>Sugar to taste</ingredient>
      <ingredient>Orange blossom water</ingredient>
      <ingredient>Rose water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="427">
    <title>Mushy Peas</title>
    <ingredients>
      <ingredient>Dried marrowfat peas</ingredient>
      <ingredient>Water</ingredient>
      <ingredient>2 tsp baking soda</ingredient>
      <ingredient>1 tsp sugar (optional, to taste)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="428">
    <title>Potato Salad</title>
    <ingredients>
      <ingredient>2 pounds (~1 kg) potatoes</ingredient>
      <ingredient>6 slices of bacon</ingredient>
      <ingredient>½ cup (120 g) finely-chopped yellow onion</ingredient>
      <ingredient>2 tablespoons white granulated sugar</ingredient>
      <ingredient>½ teaspoon celery seed</ingredient>
      <ingredient>2 hard boiled eggs</ingredient>
      <ingredient>¼ cup (60 g) flour</ingredient>
      <ingredient>½ cup (120 ml) vinegar</ingredient>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>1 tablespoon fresh parsley</ingredient>
      <ingredient>1 ½ teaspoon salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>Paprika</ingredient>
    </ingredients>
  </recipe>
  <recipe id="429">
    <title>Balsamic Vinaigrette Salad Dressing</title>
    <ingredients>
      <ingredient>¼ cup () balsamic vinegar (preferably aged and/or Italian)</ingredient>
      <ingredient>1 cup () Italian olive oil</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>A few grinds black pepper</ingredient>
      <ingredient>¼ teaspoon minced garlic (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="430">
    <title>Italian Marinated Chicken</title>
    <ingredients>
      <ingredient>1¾ cups (420 g) chicken broth</ingredient>
      <ingredient>1 tablespoon canned diced tomatoes, drained</ingredient>
      <ingredient>1 teaspoon grated Parmesan cheese</ingredient>
      <ingredient>½ teaspoon Italian seasoning, crushed</ingredient>
      <ingredient>¼ teaspoon garlic powder</ingredient>
      <ingredient>6 skinless, boneless chicken breast halves</ingredient>
    </ingredients>
  </recipe>
  <recipe id="431">
    <title>Black Bean Chili</title>
    <ingredients>
      <ingredient>3½ cups (8 dL) dried black beans</ingredient>
      <ingredient>2 tablespoons (30 mL) corn oil or other vegetable oil</ingredient>
      <ingredient>1 medium onion, diced</ingredient>
      <ingredient>2 cloves garlic, minced</ingredient>
      <ingredient>1 chipotle chile</ingredient>
      <ingredient>¼ ancho chile</ingredient>
      <ingredient>1 tablespoon (15 mL) cumin</ingredient>
      <ingredient>1 tablespoon (15 mL) paprika</ingredient>
      <ingredient>1 tablespoon (15 mL) dried oregano</ingredient>
      <ingredient>¾ tablespoon (11 mL) sea salt</ingredient>
      <ingredient>⅛ teaspoon (1 mL) cayenne pepper</ingredient>
      <ingredient>2 tablespoons (30 mL) wine vinegar (red or white)</ingredient>
      <ingredient>1½ cups (350 mL) diced tomatoes</ingredient>
      <ingredient>1½ cups (350 mL) tomato puree</ingredient>
      <ingredient>4 cups (1 L) water</ingredient>
      <ingredient>Sour cream for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="432">
    <title>Tomatoes with Cheese Stuffing</title>
    <ingredients>
      <ingredient>6 tomatoes</ingredient>
      <ingredient>1 cup bread crumbs</ingredient>
      <ingredient>1 cup grated cheese</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>⅛ tsp black pepper</ingredient>
      <ingredient>2 tbsp butter</ingredient>
      <ingredient>¼ cup hot water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="433">
    <title>Herbal Energy Drink</title>
    <ingredients>
      <ingredient>1 ea. lemon, zest removed</ingredient>
      <ingredient>2 ea. oranges, zest removed</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>½ ea. lemon, juiced</ingredient>
      <ingredient>⅛ oz (3.75 g) licorice root</ingredient>
      <ingredient>¼ oz (7.5 g) ginger</ingredient>
      <ingredient>½ oz (15 g) ginseng</ingredient>
      <ingredient>30 mg caffeine (optional)</ingredient>
      <ingredient>15 drops liquid B vitamin complex (optional)</ingredient>
      <ingredient>2 g taurine (optional)</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="434">
    <title>Slow-Cooked Chicken in Cream Sauce</title>
    <ingredients>
      <ingredient>1 whole chicken, cut up</ingredient>
      <ingredient>1 can (10 ounces) condensed cream of chicken soup</ingredient>
      <ingredient>1 can (10 ounces) condensed cream of celery soup</ingredient>
    </ingredients>
  </recipe>
  <recipe id="435">
    <title>Risotto II</title>
    <ingredients>
      <ingredient>5 tablespoons extra-virgin olive oil</ingredient>
      <ingredient>1 medium onion, chopped</ingredient>
      <ingredient>2½ cups risotto rice</ingredient>
      <ingredient>¾ cup white wine</ingredient>
      <ingredient>6 cups chicken broth</ingredient>
      <ingredient>½ teaspoon saffron powder</ingredient>
      <ingredient>½ cup Parmesan cheese</ingredient>
      <ingredient>Salt to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="436">
    <title>Banana Nutmeg Pancakes</title>
    <ingredients>
      <ingredient>1 cup all-purpose bleached flour</ingredient>
      <ingredient>2 teaspoons sugar</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>½ teaspoon nutmeg</ingredient>
      <ingredient>¾ cup buttermilk</ingredient>
      <ingredient>¼ cup milk</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>2 tablespoon unsalted butter, melted</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>Vegetable oil for brushing griddle</ingredient>
      <ingredient>2 small bananas, thinly sliced</ingredient>
    </ingredients>
  </recipe>
  <recipe id="437">
    <title>Black Bean Soup</title>
    <ingredients>
      <ingredient>6 cups dried black beans</ingredient>
      <ingredient>5 bay leaves</ingredient>
      <ingredient>1 red bell pepper, diced</ingredient>
      <ingredient>1 green bell pepper, diced</ingredient>
      <ingredient>1 teaspoon chili powder</ingredient>
      <ingredient>1 teaspoon cumin</ingredient>
      <ingredient>7 cloves garlic, minced</ingredient>
      <ingredient>1 or 2 jalapeños, finely-chopped (to taste)</ingredient>
      <ingredient>1½ large onions, diced</ingredient>
      <ingredient>1 tablespoon red wine vinegar</ingredient>
      <ingredient>Salt and pepper to taste</ingredient>
      <ingredient>½ cup chopped cilantro</ingredient>
      <ingredient>1 cup sour cream for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="438">
    <title>Corn Chowder I</title>
    <ingredients>
      <ingredient>2 tablespoon butter or margarine</ingredient>
      <ingredient>1 cup chopped onion</ingredient>
      <ingredient>½ cup chopped celery</ingredient>
      <ingredient>1½ cups diced, pared potatoes, cut in ½-inch cubes</ingredient>
      <ingredient>2 cups corn, fresh or frozen</ingredient>
      <ingredient>1½ cups water</ingredient>
      <ingredient>2 chicken bouillon cubes</ingredient>
      <ingredient>¼ teaspoon thyme</ingredient>
      <ingredient>1 cup milk</ingredient>
      <ingredient>1 cup light cream</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="439">
    <title>Neapolitan Anchovy Sauce</title>
    <ingredients>
      <ingredient>3 anchovies</ingredient>
      <ingredient>1 teaspoon fennel, chopped</ingredient>
      <ingredient>1 pinch cinnamon</ingredient>
      <ingredient>1 teaspoon parsley, chopped</ingredient>
      <ingredient>1 teaspoon marjoram, chopped</ingredient>
      <ingredient>1 teaspoon flour</ingredient>
      <ingredient>1 clove garlic, split</ingredient>
      <ingredient>1 dash of lemon juice</ingredient>
      <ingredient>1 dash of vinegar</ingredient>
      <ingredient>½ gill cream, boiled</ingredient>
      <ingredient>Bones of 1 fish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="440">
    <title>Mexican Chocolate Cake with Mocha Buttercream</title>
    <ingredients>
      <ingredient>Nonstick cooking spray</ingredient>
      <ingredient>3 ounce Ibarra or semisweet chocolate</ingredient>
      <ingredient>3 ounces unsweetened chocolate</ingredient>
      <ingredient>2 cups cake flour</ingredient>
      <ingredient>2 teaspoons baking powder</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>1 teaspoon cinnamon (increase to 2 teaspoons if using the semisweet chocolate)</ingredient>
      <ingredient>1 cup (2 sticks) butter, softened</ingredient>
      <ingredient>1 cup plus 2 white granulated tablespoons sugar</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>4 large eggs</ingredient>
      <ingredient>1 cup milk</ingredient>
      <ingredient>Mocha Buttercream</ingredient>
      <ingredient>Cinnamon, unsweetened cocoa, and confectioner's sugar, optional toppings</ingredient>
    </ingredients>
  </recipe>
  <recipe id="441">
    <title>Calzone</title>
    <ingredients>
      <ingredient>1 cup (240 ml) ricotta cheese</ingredient>
      <ingredient>1 cup (240 ml) shredded mozzarella cheese</ingredient>
      <ingredient>4 ounces (115 g) any topping (such as ham, bacon, salami, pepperoni, and/or sausage) (optional)</ingredient>
      <ingredient>2 teaspoons (10 ml) oregano</ingredient>
      <ingredient>1 package store-bought pizza dough</ingredient>
    </ingredients>
  </recipe>
  <recipe id="442">
    <title>Wilted Greens</title>
    <ingredients>
      <ingredient>½–1 tbsp unsalted butter</ingredient>
      <ingredient>1–2 tbsp olive oil</ingredient>
      <ingredient>1 tbsp chopped garlic or shallots</ingredient>
      <ingredient>1 head (3–4 cups of leaves) tat soi or any other dark leafy green, base removed (tear into smaller pieces if using a large leaf plant like chard)</ingredient>
      <ingredient>Soy sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="443">
    <title>Oat Porridge</title>
    <ingredients>
      <ingredient>½ cup (45 g) rolled oats or other grain</ingredient>
      <ingredient>¾ cup (180 ml) water</ingredient>
      <ingredient>¾ cup (180 ml) milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="444">
    <title>Spiced Pumpkin Soup</title>
    <ingredients>
      <ingredient>1 tbsp butter</ingredient>
      <ingredient>1 cup chopped onion</ingredient>
      <ingredient>3 tbsp all-purpose flour</ingredient>
      <ingredient>½ tsp curry powder</ingredient>
      <ingredient>¼ tsp cumin</ingredient>
      <ingredient>¼ tsp ground nutmeg</ingredient>
      <ingredient>2 garlic cloves, crushed</ingredient>
      <ingredient>1 cup peeled and cubed sweet potato</ingredient>
      <ingredient>¼ tsp salt</ingredient>
      <ingredient>2 cans (28 oz) nonfat and low-sodium chicken broth or vegetable stock</ingredient>
      <ingredient>1 can (15 oz) pumpkin purée</ingredient>
      <ingredient>1 cup 1% milk</ingredient>
      <ingredient>1 tbsp fresh lime juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="445">
    <title>Lemon Squares</title>
    <ingredients>
      <ingredient>2 cups (480 ml) all-purpose flour</ingredient>
      <ingredient>¾ cup (180 ml) powdered sugar</ingredient>
      <ingredient>1 cup (240 ml/g) margarine (softened)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="446">
    <title>Microwave Chocolate Chip Cookie</title>
    <ingredients>
      <ingredient>2 tablespoons unsalted butter, softened at room temperature</ingredient>
      <ingredient>¼ cup (45 g / 1.5 oz) light brown sugar</ingredient>
      <ingredient>½ teaspoon vanilla extract</ingredient>
      <ingredient>1 ea. (around 40 g / 1.5 oz) egg</ingredient>
      <ingredient>½ cup (70 g / 2.5 oz) all-purpose flour</ingredient>
      <ingredient>1 pinch kosher salt</ingredient>
      <ingredient>½ cup (40 g / 1.5 oz) dark chocolate chips</ingredient>
    </ingredients>
  </recipe>
  <recipe id="447">
    <title>Cola V</title>
    <ingredients>
      <ingredient>20 mg caffeine (optional)</ingredient>
      <ingredient>½ tsp (2.5 ml) cocktail bitters</ingredient>
      <ingredient>½ tsp (2.5 ml) powdered cinnamon</ingredient>
      <ingredient>½ tsp (2.5 ml) powdered nutmeg</ingredient>
      <ingredient>1 tsp vanilla extract</ingredient>
      <ingredient>½ in. wide strip of lemon peel cut around the fruit's circumference</ingredient>
      <ingredient>½ in. wide strip of lemon peel cut around the fruit's circumference</ingredient>
      <ingredient>½ in. wide strip of orange peel cut around the fruit's circumference</ingredient>
      <ingredient>1 cinnamon stick</ingredient>
      <ingredient>½ cup (120 ml) water</ingredient>
      <ingredient>1 cup (240 ml) coconut sugar</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="448">
    <title>Baked Potato Halves</title>
    <ingredients>
      <ingredient>Potatoes</ingredient>
      <ingredient>Lard or another fat</ingredient>
      <ingredient>Salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="449">
    <title>Algerian Lemonade</title>
    <ingredients>
      <ingredient>5–6 lemons</ingredient>
      <ingredient>3 tbsp milk</ingredient>
      <ingredient>4 tbsp orange blossom water</ingredient>
      <ingredient>150 g white granulated sugar</ingredient>
      <ingredient>1.5 L water</ingredient>
      <ingredient>Ice cubes (optional)</ingredient>
      <ingredient>Mint (optional)</ingredient>
      <ingredient>Slices of lemon (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="450">
    <title>Hamburger Fried Rice</title>
    <ingredients>
      <ingredient>3 tbsp canola oil for frying</ingredient>
      <ingredient>4 cloves garlic, sliced 0.5 cm thick</ingredient>
      <ingredient>4 cloves red onion, sliced 0.5 cm thick</ingredient>
      <ingredient>3 cm ginger, peeled and minced</ingredient>
      <ingredient>2 red chillies, minced</ingredient>
      <ingredient>400 g hamburger meat, diced</ingredient>
      <ingredient>3 scallion, cut into 1 cm pieces</ingredient>
      <ingredient>2 celery stalks, minced</ingredient>
      <ingredient>600 g cooked rice</ingredient>
      <ingredient>2 tbsp salt</ingredient>
      <ingredient>1 tbsp black pepper</ingredient>
      <ingredient>2 tbsp black soy sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="451">
    <title>Nesquik à la Café</title>
    <ingredients>
      <ingredient>2 tbsp Nesquik chocolate-flavored drink powder (or any other brand of milkshake powder or liquid)</ingredient>
      <ingredient>1½ tbsp powdered creamer</ingredient>
      <ingredient>3 tsp sugar</ingredient>
      <ingredient>Hot water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="452">
    <title>Alfredo Sauce</title>
    <ingredients>
      <ingredient>8 oz (2 sticks / 230 g) of butter, unsalted and softened to room temperature</ingredient>
      <ingredient>½ pound (230 g) Parmigiano Reggiano cheese (aged 24 months), grated</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>1 pound (450 g) fettuccine egg noodles</ingredient>
    </ingredients>
  </recipe>
  <recipe id="453">
    <title>Microwaved Artichoke</title>
    <ingredients>
      <ingredient>1 medium artichoke</ingredient>
      <ingredient>1 lemon, juiced</ingredient>
      <ingredient>Water</ingredient>
      <ingredient>Parsley (optional)</ingredient>
      <ingredient>1–2 garlic cloves (optional)</ingredient>
      <ingredient>Pepper (optional)</ingredient>
      <ingredient>⅛ cup (30 ml) white wine (optional)</ingredient>
      <ingredient>Dips, such as drawn butter or mayonnaise</ingredient>
    </ingredients>
  </recipe>
  <recipe id="454">
    <title>Southwestern Black Beans and Rice</title>
    <ingredients>
      <ingredient>2 cups cooked rice</ingredient>
      <ingredient>15 ounce can black beans, drained</ingredient>
      <ingredient>10 ounce can tomatoes and green chiles</ingredient>
      <ingredient>½ tsp cumin</ingredient>
    </ingredients>
  </recipe>
  <recipe id="455">
    <title>Apple Pie I</title>
    <ingredients>
      <ingredient>8 oz (225 g) plain flour</ingredient>
      <ingredient>4 oz (110 g) margarine</ingredient>
      <ingredient>2 oz (55 g) lard</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>2 tbsp cold water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="456">
    <title>Sylheti Beef Curry</title>
    <ingredients>
      <ingredient>½ hatxora (Citrus macroptera|citrus macroptera)</ingredient>
      <ingredient>500 grams beef, cut into cubes</ingredient>
      <ingredient>2 onions, finely chopped</ingredient>
      <ingredient>3 tablespoons vegetable oil</ingredient>
      <ingredient>2 tablespoons ginger-garlic paste</ingredient>
      <ingredient>1 teaspoon cumin powder</ingredient>
      <ingredient>1 teaspoon coriander powder</ingredient>
      <ingredient>½ teaspoon turmeric powder</ingredient>
      <ingredient>½ teaspoon chile powder (adjust to taste)</ingredient>
      <ingredient>2 tomatoes, chopped</ingredient>
      <ingredient>2 green Indian chiles, slit</ingredient>
      <ingredient>2 bay leaves</ingredient>
      <ingredient>4–5 cloves</ingredient>
      <ingredient>4–5 green cardamom pods</ingredient>
      <ingredient>1 cinnamon stick</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Fresh coriander leaves for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="457">
    <title>Banana Coffee Frappe</title>
    <ingredients>
      <ingredient>1 large scoop vanilla ice cream</ingredient>
      <ingredient>1 tsp instant coffee powder</ingredient>
      <ingredient>½ banana, chopped</ingredient>
      <ingredient>6 ice cubes</ingredient>
    </ingredients>
  </recipe>
  <recipe id="458">
    <title>Cherry Soda</title>
    <ingredients>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>20 frozen pitted cherries</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="459">
    <title>Wassel</title>
    <ingredients>
      <ingredient>1½ gallons apple juice</ingredient>
      <ingredient>128 ounces cranberry juice</ingredient>
      <ingredient>128 ounces white grape juice</ingredient>
      <ingredient>2 cups orange juice</ingredient>
      <ingredient>6 ounces mulling spices</ingredient>
      <ingredient>Sliced oranges</ingredient>
    </ingredients>
  </recipe>
  <recipe id="460">
    <title>New England Clam Chowder</title>
    <ingredients>
      <ingredient>1 pound canned clams, minced, or 12 ounces frozen, thawed</ingredient>
      <ingredient>2 tablespoons plain white flour</ingredient>
      <ingredient>1 medium potato, diced</ingredient>
      <ingredient>1 medium onion, diced</ingredient>
      <ingredient>1 cup boiling water</ingredient>
      <ingredient>3 ounces salt pork, diced</ingredient>
      <ingredient>1½ quarts skimmed or whole milk , scalded</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
      <ingredient>Salt and pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="461">
    <title>Eggplant Pasta</title>
    <ingredients>
      <ingredient>1 eggplant (aubergine)</ingredient>
      <ingredient>1 large onion, chopped</ingredient>
      <ingredient>1 tbsp olive oil</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>2 tins of peeled tomatoes</ingredient>
      <ingredient>1 chile pepper</ingredient>
      <ingredient>Handfuls of fresh basil</ingredient>
      <ingredient>Dried Italian herbs mixture (marjoram, basil, capsicum, oregano, rosemary, parsley, garlic, thyme; often sold pre-mixed)</ingredient>
      <ingredient>Fresh garlic, crushed</ingredient>
      <ingredient>Pasta, cooked</ingredient>
    </ingredients>
  </recipe>
  <recipe id="462">
    <title>Pineapple Fried Rice</title>
    <ingredients>
      <ingredient>5 tbsp sunflower oil</ingredient>
      <ingredient>3 cloves garlic, cut into 3 pieces</ingredient>
      <ingredient>3 red onion, minced</ingredient>
      <ingredient>2 red chilli, cut in 1 cm pieces</ingredient>
      <ingredient>2 eggs, beaten</ingredient>
      <ingredient>300 g hot rice</ingredient>
      <ingredient>2 bok choy, cut in 1 cm pieces</ingredient>
      <ingredient>200 g pineapple flesh, diced</ingredient>
      <ingredient>2 tbsp pepper</ingredient>
      <ingredient>1 tbsp salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="463">
    <title>Chicken Pot Pie I</title>
    <ingredients>
      <ingredient>1 can cream of chicken soup</ingredient>
      <ingredient>1 can cream of mushroom soup</ingredient>
      <ingredient>1 can mixed vegetables</ingredient>
      <ingredient>1 can white chunk chicken</ingredient>
      <ingredient>2 frozen pie crusts, thawed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="464">
    <title>Rice Milk</title>
    <ingredients>
      <ingredient>1 cup cooked rice</ingredient>
      <ingredient>4 cups water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="465">
    <title>Chocolate Noodles with Vanilla sauce</title>
    <ingredients>
      <ingredient>125 g flour</ingredient>
      <ingredient>40 g cocoa powder</ingredient>
      <ingredient>20 g powdered sugar</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>25 g mascarpone</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>20 g butter</ingredient>
      <ingredient>5 teaspoons crystal sugar</ingredient>
      <ingredient>2 egg yolks</ingredient>
      <ingredient>40 g brown sugar</ingredient>
      <ingredient>100 ml milk</ingredient>
      <ingredient>5 tablespoons of heavy cream</ingredient>
      <ingredient>½ vanilla pod</ingredient>
    </ingredients>
  </recipe>
  <recipe id="466">
    <title>Ploughman's Lunch</title>
    <ingredients>
      <ingredient>1 big chunk of good English cheese (e.g. Cheshire, Stilton, Lancashire), or a selection of 2–3 types of cheese if available</ingredient>
      <ingredient>1 big doorstop of granary bread</ingredient>
      <ingredient>Butter</ingredient>
      <ingredient>Pickle (e.g. Branston pickle, or a good chunky local pickle)</ingredient>
      <ingredient>Lettuce leaves</ingredient>
      <ingredient>½ apple (optional)</ingredient>
      <ingredient>Pickled onions (optional)</ingredient>
      <ingredient>Cocktail pork pie (optional)</ingredient>
      <ingredient>Sausage rolls (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="467">
    <title>Spaghetti alla Carbonara</title>
    <ingredients>
      <ingredient>450 g (1 pound) spaghetti</ingredient>
      <ingredient>225–500 g (½–1 pound) guanciale or pancetta</ingredient>
      <ingredient>5 egg yolks</ingredient>
      <ingredient>178 ml (¾ cup) grated Pecorino Romano cheese</ingredient>
      <ingredient>178 ml (¾ cup) grated Parmigiano-Reggiano cheese</ingredient>
      <ingredient>3–4 tablespoons extra-virgin olive oil</ingredient>
      <ingredient>½ tablespoon freshly-ground pepper</ingredient>
      <ingredient>Salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="468">
    <title>French Omelette</title>
    <ingredients>
      <ingredient>4 eggs</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>Oil and butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="469">
    <title>Béchamel Sauce (Basic)</title>
    <ingredients>
      <ingredient>50 g (¼ cup) butter</ingredient>
      <ingredient>50 g (¼ cup) white wheat flour (type 405)</ingredient>
      <ingredient>1000 ml (4½ cups) whole milk (&gt;3% milk fat)</ingredient>
      <ingredient>1 small onion</ingredient>
      <ingredient>1 fresh bay leaf</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="470">
    <title>Eärgon Salsa</title>
    <ingredients>
      <ingredient>4 fresh jalapeño peppers</ingredient>
      <ingredient>4 tablespoons distilled white vinegar</ingredient>
      <ingredient>4 tablespoons minced garlic</ingredient>
      <ingredient>1 can (12 ounces) unsalted tomato paste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="471">
    <title>Fribourg Omelet</title>
    <ingredients>
      <ingredient>4 large eggs</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>1 pinch ground black pepper</ingredient>
      <ingredient>2 tbsp milk</ingredient>
      <ingredient>1 pinch ground nutmeg</ingredient>
      <ingredient>2 tbsp butter or olive oil</ingredient>
      <ingredient>3 thin slices of ham, cut in small squares</ingredient>
      <ingredient>1 handful roughly chopped fresh kale</ingredient>
      <ingredient>6 thin 8-cm (3-inch)-wide slices of Gruyère cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="472">
    <title>Baba Ganoush</title>
    <ingredients>
      <ingredient>1 ea. (1 to 1&amp;frac12; pounds) medium-large eggplant, any variety</ingredient>
      <ingredient>2 tablespoons raw tahini</ingredient>
      <ingredient>Juice of 1 lime or lemon</ingredient>
      <ingredient>1 clove garlic, crushed</ingredient>
      <ingredient>3 tablespoons olive oil</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>Paprika or cayenne pepper, as a garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="473">
    <title>Cholley (Chickpea Curry)</title>
    <ingredients>
      <ingredient>250 g dried chickpeas</ingredient>
      <ingredient>500 ml water for cooking</ingredient>
      <ingredient>Salt (to taste)</ingredient>
      <ingredient>1 tbsp oil</ingredient>
      <ingredient>1 tsp coriander seeds</ingredient>
      <ingredient>1 tsp cumin seeds (optional)</ingredient>
      <ingredient>1 tsp nigella seeds (optional)</ingredient>
      <ingredient>1 onion, sliced</ingredient>
      <ingredient>1 clove garlic, minced</ingredient>
      <ingredient>1 tbsp garam masala</ingredient>
      <ingredient>2 medium tomatoes, chopped</ingredient>
      <ingredient>2 tsp turmeric</ingredient>
      <ingredient>Fresh coriander leaves (as a garnish)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="474">
    <title>Kuku Sabzi with Potato Slices</title>
    <ingredients>
      <ingredient>4 large eggs</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Ground pepper to taste</ingredient>
      <ingredient>1 pinch ground nutmeg</ingredient>
      <ingredient>2 tbsp milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="475">
    <title>Frikadeller (Danish Meatballs)</title>
    <ingredients>
      <ingredient>250 grams (about 0.5 lb) ground veal</ingredient>
      <ingredient>250 grams ground pork</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>1 onion, finely chopped</ingredient>
      <ingredient>20% by volume (about ¾ cup) of bread crumbs</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Minced garlic (optional)</ingredient>
      <ingredient>Ground parsley to taste</ingredient>
      <ingredient>Butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="476">
    <title>Garlic and Mustard Vinaigrette</title>
    <ingredients>
      <ingredient>1 clove of garlic, smashed</ingredient>
      <ingredient>2 tablespoons vinegar</ingredient>
      <ingredient>1 teaspoon prepared mustard</ingredient>
      <ingredient>6 tablespoons oil (vegetable, extra-virgin olive, almond, hazelnut, etc.)</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Freshly-ground pepper to taste</ingredient>
      <ingredient>Herbs to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="477">
    <title>Ozark Pudding</title>
    <ingredients>
      <ingredient>2 eggs, well-beaten</ingredient>
      <ingredient>4 tablespoons flour</ingredient>
      <ingredient>1½ cups brown sugar</ingredient>
      <ingredient>3 teaspoons baking powder</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>2 teaspoons vanilla</ingredient>
      <ingredient>2 cups chopped apples</ingredient>
      <ingredient>1 cup chopped nuts</ingredient>
    </ingredients>
  </recipe>
  <recipe id="478">
    <title>Poppyseed Chicken</title>
    <ingredients>
      <ingredient>4 pieces of chicken breast, boiled and diced</ingredient>
      <ingredient>1 cup mayonnaise (light or fat-free works)</ingredient>
      <ingredient>1 cup sour cream (recommend light)</ingredient>
      <ingredient>1 cup grated cheddar cheese</ingredient>
      <ingredient>2 cups (about 1 sleeve) crushed Ritz crackers (or similar)</ingredient>
      <ingredient>3 tablespoons poppy seeds</ingredient>
      <ingredient>1 stick butter or margarine, melted</ingredient>
    </ingredients>
  </recipe>
  <recipe id="479">
    <title>Zimtsterne (German Cinnamon Star Cookies)</title>
    <ingredients>
      <ingredient>4 egg whites</ingredient>
      <ingredient>300 g powdered sugar</ingredient>
      <ingredient>1 tsp cinnamon</ingredient>
      <ingredient>350 g ground almonds or hazelnuts</ingredient>
      <ingredient>A little grated lemon zest</ingredient>
    </ingredients>
  </recipe>
  <recipe id="480">
    <title>Southern Clam Chowder</title>
    <ingredients>
      <ingredient>1 quart clams, canned or fresh</ingredient>
      <ingredient>1 quart rich milk, scalded</ingredient>
      <ingredient>¼ pound salt pork</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>1 quart diced potatoes</ingredient>
      <ingredient>Butter, if desired</ingredient>
      <ingredient>1 onion, diced or chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="481">
    <title>Beer-can Chicken</title>
    <ingredients>
      <ingredient>1 recipe spice rub (or use your own recipe)</ingredient>
      <ingredient>2 bay leaves, crumbled</ingredient>
      <ingredient>1 can (12 ounces / ~355 ml) of beer</ingredient>
      <ingredient>3–4 pound (1.5–2 kg) chicken (dressed)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="482">
    <title>Tomato Basil Sausage Pasta</title>
    <ingredients>
      <ingredient>225 g (8 oz) uncooked spaghetti</ingredient>
      <ingredient>450 g (1 lb) sausage meat</ingredient>
      <ingredient>½ onion, chopped</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 teaspoon pepper</ingredient>
      <ingredient>2 cups (500 g / 1.1 lb) marinara (tomato) sauce</ingredient>
      <ingredient>1 cup (250 ml / 8.5 oz) milk</ingredient>
      <ingredient>½ cup (50 g / 2 oz) fresh basil leaves, chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="483">
    <title>Pork and Lima Skillet</title>
    <ingredients>
      <ingredient>2 packages (10 ounces) frozen baby lima beans</ingredient>
      <ingredient>5–6 pork loin chops</ingredient>
      <ingredient>1 teaspoon pork-flavored gravy base (granules)</ingredient>
      <ingredient>1 tablespoon all-purpose flour</ingredient>
      <ingredient>⅛ teaspoon dried basil, crushed</ingredient>
      <ingredient>¾ cup water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="484">
    <title>Tofu in Spiced Coconut Sauce</title>
    <ingredients>
      <ingredient>6–8 whole cardamom pods</ingredient>
      <ingredient>2 tsp whole coriander seeds</ingredient>
      <ingredient>½ tsp whole cumin seeds</ingredient>
      <ingredient>1 bay leaf</ingredient>
      <ingredient>4 tbsp oil</ingredient>
      <ingredient>1–2 garlic cloves, minced</ingredient>
      <ingredient>1–2 large onion, chopped coarsely</ingredient>
      <ingredient>1 extra-firm or firm tofu block, cut into ¾-inch cubes</ingredient>
      <ingredient>½ cup currants</ingredient>
      <ingredient>½ cup sour cream</ingredient>
      <ingredient>½ cup 2% plain yogurt</ingredient>
      <ingredient>1 tbsp butter (optional)</ingredient>
      <ingredient>½ cup coconut milk (optional)</ingredient>
      <ingredient>¼ cup (or more) slivered almonds, lightly toasted</ingredient>
      <ingredient>⅛ cup toasted coconut threads or flakes (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="485">
    <title>Austrian Napkin Dumpling (Serviettenknödel)</title>
    <ingredients>
      <ingredient>8.8 oz (250 g) stale French or Italian bread, cut into crouton-sized cubes</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>1¼ cups (300 ml) milk (preferably whole milk)</ingredient>
      <ingredient>4 Tbsp (60 g) butter</ingredient>
      <ingredient>¼ cup (60 g) finely-chopped onion (1 medium-sized onion)</ingredient>
      <ingredient>2 tsp (1 large dash) salt</ingredient>
      <ingredient>½–1 bunch chopped broad-leaf parsley</ingredient>
    </ingredients>
  </recipe>
  <recipe id="486">
    <title>Cola II</title>
    <ingredients>
      <ingredient>2 oz (60 ml) 150+ proof unflavored spirit OR a mixture of 10 tsp (50 ml) water with 2 tsp (10 ml) gum arabic</ingredient>
      <ingredient>1 drop coriander oil</ingredient>
      <ingredient>3 drops cinnamon oil</ingredient>
      <ingredient>3 drops neroli oil</ingredient>
      <ingredient>3 drops nutmeg oil</ingredient>
      <ingredient>5 drops orange oil</ingredient>
      <ingredient>8 drops lemon oil</ingredient>
      <ingredient>⅔ cup (160 ml) water, heated to 122°F (50°C)</ingredient>
      <ingredient>25 mg caffeine (optional)</ingredient>
      <ingredient>3 drops caramel color</ingredient>
      <ingredient>4 drops tea extract or a mixture of 2 parts water to 1 part matcha</ingredient>
      <ingredient>2 drops vanilla extract</ingredient>
      <ingredient>1½ tsp (7.5 ml) strained lime juice</ingredient>
      <ingredient>¼ tsp (1.25 ml) citric acid</ingredient>
      <ingredient>10 fl oz (300 ml) white sugar</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="487">
    <title>Apple Bundt Cake</title>
    <ingredients>
      <ingredient>2 cups (450 g / 16 oz) white granulated sugar</ingredient>
      <ingredient>Zest of 1 lemon</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>1 cup (250 ml / 8.5 fl oz) vegetable oil</ingredient>
      <ingredient>1 tsp vanilla</ingredient>
      <ingredient>2 cups (275 g / 9.7 oz) flour</ingredient>
      <ingredient>½ tsp allspice</ingredient>
      <ingredient>½ tsp nutmeg</ingredient>
      <ingredient>2 tsp baking powder</ingredient>
      <ingredient>2 tsp baking soda</ingredient>
      <ingredient>1 tsp salt</ingredient>
      <ingredient>1 tsp cinnamon</ingredient>
      <ingredient>3 large tart apples, grated</ingredient>
      <ingredient>½ cup (40 g / 1.4 oz) raisins</ingredient>
    </ingredients>
  </recipe>
  <recipe id="488">
    <title>Rice Water Porridge</title>
    <ingredients>
      <ingredient>Rice</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>Sugar or honey</ingredient>
      <ingredient>Milk (evaporated or powdered)</ingredient>
      <ingredient>Dash of nutmeg</ingredient>
    </ingredients>
  </recipe>
  <recipe id="489">
    <title>Banana Chip Muffins</title>
    <ingredients>
      <ingredient>1 ¾ cup (250 g / 8.8 oz) all-purpose flour</ingredient>
      <ingredient>½ cup (110 g / 3.9 oz) granulated sugar</ingredient>
      <ingredient>1 tablespoon baking powder</ingredient>
      <ingredient>½ cup (40 g / 1.4 oz) semisweet chocolate chips</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>¼ cup (60 ml / 2 fl oz) cooking oil</ingredient>
      <ingredient>¼ cup (60 ml / 2 oz) milk</ingredient>
      <ingredient>1 cup (250 g / 8.8 oz / 3 ea.) mashed ripe bananas</ingredient>
    </ingredients>
  </recipe>
  <recipe id="490">
    <title>Keralan Vegetable Stew</title>
    <ingredients>
      <ingredient>½ coconut, freshly grated</ingredient>
      <ingredient>1½ cups boiled vegetables (carrots, green beans, potatoes, peas, etc.)</ingredient>
      <ingredient>2 Tbsp oil</ingredient>
      <ingredient>1 onion, diced</ingredient>
      <ingredient>1 very small piece of ginger, chopped</ingredient>
      <ingredient>2–5 green chillies (as desired), split lengthwise</ingredient>
      <ingredient>10 curry leaves</ingredient>
      <ingredient>4 cloves</ingredient>
      <ingredient>2 small pieces cinnamon</ingredient>
      <ingredient>2 pods green cardamom</ingredient>
      <ingredient>1 Tbsp vinegar</ingredient>
      <ingredient>1 Tbsp flour or rice flour or cornstarch</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>1 tsp ground black pepper</ingredient>
      <ingredient>1 tsp mustard seed</ingredient>
      <ingredient>1 shallot</ingredient>
    </ingredients>
  </recipe>
  <recipe id="491">
    <title>Fermented Soda</title>
    <ingredients>
      <ingredient>⅛ tsp (0.625 ml) champagne yeast or 2 tsp (10 ml) kefir grains</ingredient>
      <ingredient>½ tbsp (7.5 ml) soda extract</ingredient>
      <ingredient>1 cup (240 ml) white sugar</ingredient>
      <ingredient>2 L water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="492">
    <title>Tuna Glop</title>
    <ingredients>
      <ingredient>2 cup (240 ml) elbow macaroni pasta</ingredient>
      <ingredient>1 can (10 oz / 300 g) cream of mushroom soup</ingredient>
      <ingredient>1 can (6 oz / 170 g) chunk tuna in water</ingredient>
      <ingredient>2 cups frozen vegetables, such as peas and carrots</ingredient>
      <ingredient>1 cup crushed potato chips (crisps)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="493">
    <title>Basic Vinaigrette</title>
    <ingredients>
      <ingredient>2 tbsp red wine vinegar</ingredient>
      <ingredient>6 tbsp extra-virgin olive oil</ingredient>
      <ingredient>2 tsp Dijon mustard</ingredient>
      <ingredient>Salt, to taste</ingredient>
      <ingredient>Pepper, to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="494">
    <title>Deep Fried Mars Bar</title>
    <ingredients>
      <ingredient>1 Mars Bar (UK/Canada) or 1 Milky Way bar (USA)</ingredient>
      <ingredient>1 cup milk</ingredient>
      <ingredient>1 cup wheat flour</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>Enough oil to fill the pot or fryer you are using (oil or fat can be used as well as suet for authenticity)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="495">
    <title>Meringues with Roasted Raspberries and Hazelnut Creme Anglaise</title>
    <ingredients>
      <ingredient>5 egg whites, at room temperature</ingredient>
      <ingredient>1 pinch of cream of tartar</ingredient>
      <ingredient>1 cup plus 1 tablespoon granulated sugar, divided</ingredient>
      <ingredient>⅛ teaspoon cinnamon</ingredient>
      <ingredient>1 pint fresh raspberries</ingredient>
      <ingredient>1 tablespoon toasted hazelnut oil</ingredient>
      <ingredient>1⅓ cups hazelnut creme anglaise, chilled</ingredient>
    </ingredients>
  </recipe>
  <recipe id="496">
    <title>Huancayo Potatoes in Cream Sauce (Papas a la Huancaína)</title>
    <ingredients>
      <ingredient>10 medium potatoes (new or red a good choice)</ingredient>
      <ingredient>1 pound cheese (Romano, Mexican or feta work well)</ingredient>
      <ingredient>4 aji amarillo (Peruvian yellow chili peppers), seeded and deveined</ingredient>
      <ingredient>1 cup evaporated milk</ingredient>
      <ingredient>½ cup vegetable oil</ingredient>
      <ingredient>2 cloves garlic</ingredient>
      <ingredient>8 saltine crackers</ingredient>
      <ingredient>1 tablespoon prepared mustard</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>Lettuce</ingredient>
      <ingredient>3 hard boiled eggs</ingredient>
      <ingredient>Black olives</ingredient>
    </ingredients>
  </recipe>
  <recipe id="497">
    <title>Oatmeal Chocolate Chip Cookies II</title>
    <ingredients>
      <ingredient>3 sticks (12 oz / 340 g) butter, softened to room temperature</ingredient>
      <ingredient>1 box (16 oz / 450 g) brown sugar</ingredient>
      <ingredient>1 cup white sugar</ingredient>
      <ingredient>½ cup water</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>2 cups all-purpose flour</ingredient>
      <ingredient>2 teaspoons baking soda</ingredient>
      <ingredient>12 oz (340 g) semi-sweet chocolate chips</ingredient>
      <ingredient>8 cups rolled oats</ingredient>
    </ingredients>
  </recipe>
  <recipe id="498">
    <title>Po' Boy</title>
    <ingredients>
      <ingredient>French bread</ingredient>
      <ingredient>Thinly sliced meat (ham, turkey, roast beef, etc.), fried seafood (shrimp, oysters, fish, etc.), etc.</ingredient>
      <ingredient>Lettuce, tomatoes, pickles, etc.</ingredient>
      <ingredient>Sliced cheese</ingredient>
      <ingredient>Mayonnaise, mustard, gravy, etc.</ingredient>
    </ingredients>
  </recipe>
  <recipe id="499">
    <title>Garlic Croutons I</title>
    <ingredients>
      <ingredient>4 slices day-old French bread, cubed</ingredient>
      <ingredient>2 cloves garlic, minced</ingredient>
      <ingredient>4 tablespoons olive oil</ingredient>
      <ingredient>Salt to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="500">
    <title>Yogurt Cupcakes (Vegan)</title>
    <ingredients>
      <ingredient>½ cup (118 ml) vanilla soy yogurt</ingredient>
      <ingredient>⅔ cup (158 ml) vanilla or plain soy milk</ingredient>
      <ingredient>¼ cup (60 ml) applesauce</ingredient>
      <ingredient>¾ cup (177 ml) white granulated sugar</ingredient>
      <ingredient>1 ¼ cup (284 ml) flour</ingredient>
      <ingredient>3 tablespoons canola oil</ingredient>
      <ingredient>2 tablespoons cornstarch</ingredient>
      <ingredient>¾ teaspoon baking powder</ingredient>
      <ingredient>½ teaspoon baking soda</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>1 ½ teaspoon vanilla extract</ingredient>
    </ingredients>
  </recipe>
  <recipe id="501">
    <title>Marzipan Cake</title>
    <ingredients>
      <ingredient>75 g butter</ingredient>
      <ingredient>125 g white granulated sugar</ingredient>
      <ingredient>1 packet vanilla sugar</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>100 g flour</ingredient>
      <ingredient>1 teaspoon baking powder</ingredient>
      <ingredient>100 g ground almonds</ingredient>
    </ingredients>
  </recipe>
  <recipe id="502">
    <title>Zacusca (Romanian Vegetable Spread)</title>
    <ingredients>
      <ingredient>3 kg medium-large eggplant (any variety)</ingredient>
      <ingredient>500 g onion, finely chopped or grated</ingredient>
      <ingredient>1 kg red bell pepper of the gogoșar variety</ingredient>
      <ingredient>1 kg bell pepper</ingredient>
      <ingredient>200 g tomato paste</ingredient>
      <ingredient>3 tbsp salt</ingredient>
      <ingredient>700 ml sunflower oil</ingredient>
      <ingredient>20 dried black peppercorns</ingredient>
      <ingredient>4–6 dried bay leaves</ingredient>
    </ingredients>
  </recipe>
  <recipe id="503">
    <title>Rigatoni Pasta with Ricotta in Tomato Cream Sauce</title>
    <ingredients>
      <ingredient>16 oz rigatoni (or other) pasta</ingredient>
      <ingredient>2 tbsp olive oil</ingredient>
      <ingredient>1 tbsp butter</ingredient>
      <ingredient>1 cup finely-chopped onions</ingredient>
      <ingredient>3 garlic cloves, minced</ingredient>
      <ingredient>1 can (28 oz) plum tomatoes, drained and chopped</ingredient>
      <ingredient>1 ½ cups tomato sauce</ingredient>
      <ingredient>2 tbsp fresh minced basil</ingredient>
      <ingredient>½ tsp fresh minced oregano</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>⅛ tsp black pepper</ingredient>
      <ingredient>16 oz ricotta cheese</ingredient>
      <ingredient>1 cup heavy cream</ingredient>
      <ingredient>1 ½ tsp granulated sugar</ingredient>
      <ingredient>¼ cup parsley, chopped</ingredient>
      <ingredient>½ cup grated Parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="504">
    <title>Banana Cream Pie I</title>
    <ingredients>
      <ingredient>Grandma's Pie Crust</ingredient>
    </ingredients>
  </recipe>
  <recipe id="505">
    <title>Strawberry and Yogurt Eton Mess</title>
    <ingredients>
      <ingredient>4 medium-sized meringues</ingredient>
      <ingredient>280 ml (1 ⅕ cup or 9 ½ fl oz) double cream</ingredient>
      <ingredient>50 g icing sugar</ingredient>
      <ingredient>10 ml (1 tbsp) vanilla essence</ingredient>
      <ingredient>150 ml (⅗ cup or 5 fl oz) Greek yoghurt</ingredient>
      <ingredient>500 g (2 ⅕ cups or 1 lb 2 oz) strawberries</ingredient>
    </ingredients>
  </recipe>
  <recipe id="506">
    <title>Peach, Strawberry and Ice Cream Smoothie</title>
    <ingredients>
      <ingredient>½ cup (150 g or 5.3 oz) plain yogurt</ingredient>
      <ingredient>½ cup (125 ml or 4.2 oz) vanilla ice cream</ingredient>
      <ingredient>½ cup (40 g or 1.4 oz) sliced peaches</ingredient>
      <ingredient>½ cup (40 g or 1.4 oz) sliced strawberries</ingredient>
    </ingredients>
  </recipe>
  <recipe id="507">
    <title>Chocolate Pear Bake</title>
    <ingredients>
      <ingredient>7 oz (200 g) semisweet chocolate, chopped or in chips</ingredient>
      <ingredient>½ cup (120 g) butter or margarine</ingredient>
      <ingredient>4 eggs, separated</ingredient>
      <ingredient>½ cup (120 g) white granulated sugar</ingredient>
      <ingredient>2 pears, sliced</ingredient>
      <ingredient>Lightly whipped cream, to serve</ingredient>
    </ingredients>
  </recipe>
  <recipe id="508">
    <title>Causa Rellena con Pollo (Peruvian Layered Potato and Chicken)</title>
    <ingredients>
      <ingredient>10 medium potatoes (yellow, new, or red are a good choice)</ingredient>
      <ingredient>1 pound of shredded boiled chicken meat</ingredient>
      <ingredient>100 g mayonnaise</ingredient>
      <ingredient>25 g butter</ingredient>
      <ingredient>2 cloves garlic</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>Lettuce</ingredient>
      <ingredient>3 hard boiled eggs</ingredient>
      <ingredient>Black olives</ingredient>
    </ingredients>
  </recipe>
  <recipe id="509">
    <title>Lo Mein</title>
    <ingredients>
      <ingredient>1 part stir fry meat (e.g. pork, beef, shrimp)</ingredient>
      <ingredient>1 part stir fry vegetables (e.g. water chestnuts, asparagus, broccoli, squash, bamboo shoots)</ingredient>
      <ingredient>1 part cooked lo mein noodles</ingredient>
      <ingredient>Enough soy sauce to heavily coat all the ingredients</ingredient>
      <ingredient>Enough olive oil to coat a skillet</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>Crushed/minced garlic (optional)</ingredient>
      <ingredient>Bean sprouts (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="510">
    <title>Rocky Road Confectionery I</title>
    <ingredients>
      <ingredient>12 oz chocolate morsels</ingredient>
      <ingredient>2 tbsp milk</ingredient>
      <ingredient>2 tbsp butter</ingredient>
      <ingredient>3 cup mini marshmallows</ingredient>
      <ingredient>¾ cup walnut meats, shelled and chopped</ingredient>
      <ingredient>1 tsp vanilla extract</ingredient>
    </ingredients>
  </recipe>
  <recipe id="511">
    <title>Galician Garbanzo Soup</title>
    <ingredients>
      <ingredient>3 cans (45 oz / 1.26 kg) garbanzo beans, divided</ingredient>
      <ingredient>4½ cups vegetable broth or water (or a combination), divided</ingredient>
      <ingredient>1 tablespoon olive oil</ingredient>
      <ingredient>2 heaping cups chopped onion</ingredient>
      <ingredient>1 tablespoon minced or crushed garlic</ingredient>
      <ingredient>1 small waxy potato (yellow Finn or Yucon gold), diced (~1 cup)</ingredient>
      <ingredient>1 medium carrot, diced</ingredient>
      <ingredient>1 medium stalk celery, diced</ingredient>
      <ingredient>Salt, to taste</ingredient>
      <ingredient>1 bay leaf</ingredient>
      <ingredient>2 teaspoons dry mustard</ingredient>
      <ingredient>2 teaspoons ground cumin</ingredient>
      <ingredient>1–2 threads saffron (optional)</ingredient>
      <ingredient>½ cup green peas (fresh or frozen)</ingredient>
      <ingredient>3 tablespoons red wine vinegar</ingredient>
      <ingredient>2 medium-sized ripe tomatoes, peeled and seeded or 1 cup chopped canned tomatoes</ingredient>
      <ingredient>Freshly ground black pepper and cayenne pepper, to taste</ingredient>
      <ingredient>Minced fresh basil, for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="512">
    <title>Tomato Pasta with Bacon, Onions, and Cheese</title>
    <ingredients>
      <ingredient>3–4 quarts boiling salted water</ingredient>
      <ingredient>8 ounces spaghetti</ingredient>
      <ingredient>3 tablespoons olive oil</ingredient>
      <ingredient>4 slices smoked bacon, diced</ingredient>
      <ingredient>1 medium onion, chopped</ingredient>
      <ingredient>½ teaspoon–1 tablespoon crushed red pepper</ingredient>
      <ingredient>12–16 ounces tomato sauce</ingredient>
      <ingredient>2–4 ounces freshly-grated Parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="513">
    <title>Egidi (Pounded Corn)</title>
    <ingredients>
      <ingredient>Fresh corn kernels</ingredient>
      <ingredient>Leaves, for wrapping</ingredient>
      <ingredient>Water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="514">
    <title>Springerle</title>
    <ingredients>
      <ingredient>4.5 eggs</ingredient>
      <ingredient>1 pound (3.5 cups) powdered sugar, sifted</ingredient>
      <ingredient>1 pound (3–4 cups) flour</ingredient>
      <ingredient>1 tsp baking powder</ingredient>
      <ingredient>Anise seeds, crushed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="515">
    <title>Chocolate Cheesecake</title>
    <ingredients>
      <ingredient>5 Tbsp butter, melted</ingredient>
      <ingredient>2 cups chocolate wafer/cookie/graham cracker crumbs</ingredient>
    </ingredients>
  </recipe>
  <recipe id="516">
    <title>Chocolate Chip Cookies I</title>
    <ingredients>
      <ingredient>2 sticks (½ lb / 225 g / 1 cup) butter, softened</ingredient>
      <ingredient>¾ cup (180 ml) granulated white sugar</ingredient>
      <ingredient>¾ cup (180 ml) packed brown sugar</ingredient>
      <ingredient>¼ teaspoon vanilla extract</ingredient>
      <ingredient>2 standard (100 g) eggs</ingredient>
      <ingredient>2 ¼ cups (600 ml / 290 g) all-purpose flour</ingredient>
      <ingredient>1 teaspoon baking soda</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 teaspoon dry ground lemon or orange peel (optional)</ingredient>
      <ingredient>2 cups (480 ml / 12 oz) semi-sweet chocolate morsels / chips</ingredient>
      <ingredient>5 oz (150 g) chopped nuts, such as groundnuts (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="517">
    <title>Cheese-Stuffed Crust Pizza</title>
    <ingredients>
      <ingredient>Cooking spray</ingredient>
      <ingredient>Corn meal</ingredient>
      <ingredient>1 can refrigerated pizza crust</ingredient>
      <ingredient>7 ea. 1-inch (2.5 cm) pieces of string cheese</ingredient>
      <ingredient>½ cup pizza sauce</ingredient>
      <ingredient>24 slices pepperoni</ingredient>
      <ingredient>1 cup cooked Italian sausage, crumbled</ingredient>
      <ingredient>2 cups Italian blend shredded cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="518">
    <title>Black-Peppered Chicken Spaghetti</title>
    <ingredients>
      <ingredient>1 pack (800 g) spaghetti noodles</ingredient>
      <ingredient>1 L water</ingredient>
      <ingredient>5 tbsp oil, divided</ingredient>
      <ingredient>6 cloves garlic, crushed and minced</ingredient>
      <ingredient>1 green capsicum, cut into 8 pieces</ingredient>
      <ingredient>1 red capsicum, cut into 8 pieces</ingredient>
      <ingredient>1 big onion, minced</ingredient>
      <ingredient>100 ml cream</ingredient>
      <ingredient>6 chicken fillets, cut into 2 cm pieces</ingredient>
      <ingredient>25 g black pepper</ingredient>
      <ingredient>2 tbsp salt</ingredient>
      <ingredient>2 tbsp parsley</ingredient>
    </ingredients>
  </recipe>
  <recipe id="519">
    <title>Bachelor Fish Stew</title>
    <ingredients>
      <ingredient>1 tin (400 g / 240 g drained) beans (kidney, soya, black eye, chickpeas, etc.) in brine</ingredient>
      <ingredient>1 tin (400 g) tomatoes (chopped or plum)</ingredient>
      <ingredient>1 tin (120 g) mackerel fillets in tomato sauce</ingredient>
      <ingredient>1 tsp curry powder (or to taste)</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>Anything else to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="520">
    <title>Basic Indian Tomato Gravy</title>
    <ingredients>
      <ingredient>5 tomatoes, diced large</ingredient>
      <ingredient>1 onion, diced small</ingredient>
      <ingredient>1 tablespoon ghee</ingredient>
      <ingredient>½ teaspoon ginger paste</ingredient>
      <ingredient>5 cloves garlic, pounded</ingredient>
      <ingredient>1 teaspoon chile powder</ingredient>
      <ingredient>½ teaspoon coriander powder</ingredient>
      <ingredient>½ teaspoon cumin powder</ingredient>
      <ingredient>¼ teaspoon turmeric powder</ingredient>
      <ingredient>Salt to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="521">
    <title>Cucumber and Radish Salad</title>
    <ingredients>
      <ingredient>1 ea. (about 5 oz) pickling cucumber</ingredient>
      <ingredient>3–4 ea. (about 5 oz) radishes</ingredient>
      <ingredient>1 ea. (about 1 oz) green onion</ingredient>
      <ingredient>1–2 tsp sour cream</ingredient>
      <ingredient>½ tsp salt (to taste)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="522">
    <title>Southwest Pasta</title>
    <ingredients>
      <ingredient>12 oz seashell (or other) pasta</ingredient>
      <ingredient>2 tbsp olive oil</ingredient>
      <ingredient>1 onion, chopped</ingredient>
      <ingredient>1 green bell pepper, chopped</ingredient>
      <ingredient>1 can (15 oz) sweet corn kernels, drained</ingredient>
      <ingredient>1 can (15 oz) black beans, drained</ingredient>
      <ingredient>1 can (14.5 oz) peeled and diced tomatoes with juice</ingredient>
      <ingredient>¼ cup salsa</ingredient>
      <ingredient>¼ cup sliced black olives, drained</ingredient>
      <ingredient>1 ½ tbsp taco seasoning mix</ingredient>
      <ingredient>Salt, to taste</ingredient>
      <ingredient>Pepper, to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="523">
    <title>Scottish Porridge</title>
    <ingredients>
      <ingredient>½ cup (80 g) steel-cut oats, also called Irish oats</ingredient>
      <ingredient>1½ cup (375 ml) water</ingredient>
      <ingredient>1 teaspoon lemon juice or apple cider vinegar (for soaking)</ingredient>
      <ingredient>1 teaspoon of buckwheat flour (for reducing phytates)</ingredient>
      <ingredient>⅛ teaspoon fine sea salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="524">
    <title>Yellow Split Pea Soup</title>
    <ingredients>
      <ingredient>1 pound (½ kilogram) dry yellow split peas</ingredient>
      <ingredient>2 chicken or beef bouillon cubes</ingredient>
      <ingredient>1 small onion, chopped</ingredient>
      <ingredient>1 medium carrot, diced</ingredient>
      <ingredient>1 stalk celery, chopped</ingredient>
      <ingredient>6 cups (1½ liters) water</ingredient>
      <ingredient>Salt and pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="525">
    <title>Brown Butter Biscuits</title>
    <ingredients>
      <ingredient>1 stick (125 g/4.4 oz) butter</ingredient>
      <ingredient>½ cup () superfine sugar</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>2½ cups () self-rising flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="526">
    <title>White Bean Soup with Basil, Rosemary, and Garlic Croutons</title>
    <ingredients>
      <ingredient>2 cans (2 lbs) white beans, such as cannellini, drained</ingredient>
      <ingredient>2 cups low-sodium chicken broth</ingredient>
      <ingredient>1 cup of your favorite marinara pasta sauce</ingredient>
      <ingredient>2 large garlic cloves, minced</ingredient>
      <ingredient>¼ cup packed fresh basil leaves, or 1 teaspoon dried basil leaves</ingredient>
      <ingredient>1 teaspoon minced fresh rosemary</ingredient>
      <ingredient>¼ teaspoon red pepper flakes</ingredient>
    </ingredients>
  </recipe>
  <recipe id="527">
    <title>Corn Sticks</title>
    <ingredients>
      <ingredient>1 cup (240 ml) cornmeal</ingredient>
      <ingredient>1 cup (240 ml) all-purpose flour</ingredient>
      <ingredient>4 tsp baking powder</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>1 cup (240 ml) milk</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>¼ cup (60 ml) shortening</ingredient>
      <ingredient>¼ cup (60 ml) sugar (optional)</ingredient>
      <ingredient>½ can (7.5 ounces / 212 g) whole corn (optional), drained</ingredient>
    </ingredients>
  </recipe>
  <recipe id="528">
    <title>Mango Chutney (Chunky)</title>
    <ingredients>
      <ingredient>6 firm under-ripe mangoes, cubed</ingredient>
      <ingredient>75 g raisins</ingredient>
      <ingredient>250 ml (1 cup) cider vinegar</ingredient>
      <ingredient>200 g (1 cup) packed light brown sugar</ingredient>
      <ingredient>2 tbsp garlic, finely chopped</ingredient>
      <ingredient>1 ea. (½ cup) finely-chopped medium onion</ingredient>
      <ingredient>1½ tbsp fresh ginger, scraped and minced</ingredient>
      <ingredient>2 tsp salt</ingredient>
      <ingredient>¼ tsp cayenne pepper</ingredient>
      <ingredient>¼ tsp freshly ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="529">
    <title>Herb Bubble Bread</title>
    <ingredients>
      <ingredient>4 ounces water</ingredient>
      <ingredient>4 ounces milk</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 standard egg, beaten</ingredient>
      <ingredient>2 tablespoons softened butter or margarine</ingredient>
      <ingredient>1 tablespoon white granulated sugar</ingredient>
      <ingredient>2 ½ cups bread flour</ingredient>
      <ingredient>2 ¼ teaspoons active dry yeast</ingredient>
    </ingredients>
  </recipe>
  <recipe id="530">
    <title>Cherbet Mazhar (Algerian Flower Water Drink)</title>
    <ingredients>
      <ingredient>1 L of fresh water</ingredient>
      <ingredient>1 large glass of orange blossom water</ingredient>
      <ingredient>2–3 tbsp of granulated sugar (depending on taste)</ingredient>
      <ingredient>1 tsp of cinnamon powder</ingredient>
      <ingredient>1 stick of cinnamon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="531">
    <title>Green Leaf Juice</title>
    <ingredients>
      <ingredient>120 mL (½ cup) freshly-squeezed lime juice</ingredient>
      <ingredient>490 g (17 oz / ½ each) pineapple</ingredient>
      <ingredient>238 g (8 oz / 6 leaves) Swiss chard or collard greens</ingredient>
      <ingredient>124 g (4 oz / 1 bunch) fresh cilantro</ingredient>
      <ingredient>26 g (1 oz / 1 piece) fresh ginger root</ingredient>
    </ingredients>
  </recipe>
  <recipe id="532">
    <title>Potato Candy Pinwheel</title>
    <ingredients>
      <ingredient>½ medium-sized potato, preferably russet or sweet</ingredient>
      <ingredient>5–8 cups powdered sugar</ingredient>
      <ingredient>4–8 tbsp softened butter (optional)</ingredient>
      <ingredient>Cinnamon, to taste (optional)</ingredient>
      <ingredient>Ground nutmeg, to taste (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="533">
    <title>Chicken with Orange, Spinach and Cherry Tomatoes</title>
    <ingredients>
      <ingredient>4 tbsp minced fresh dill</ingredient>
      <ingredient>4 tsp grated orange peel</ingredient>
      <ingredient>3 tsp minced garlic</ingredient>
      <ingredient>¾ tsp salt</ingredient>
      <ingredient>4 cup cherry tomatoes, halved</ingredient>
      <ingredient>1 tbsp olive oil</ingredient>
      <ingredient>4 skinless boneless chicken breast halves, thinly sliced crosswise</ingredient>
      <ingredient>4 cups firmly packed torn fresh spinach leaves (about 8 ounces)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="534">
    <title>Risotto (Basic)</title>
    <ingredients>
      <ingredient>400 g (14 oz) ''risotto'' rice</ingredient>
      <ingredient>1 onion, finely chopped</ingredient>
      <ingredient>1 glass dry white wine</ingredient>
      <ingredient>25 g (1 oz) butter (a good rich butter is best)</ingredient>
      <ingredient>About 1 liter stock/broth (but it's a good idea to have more than you need)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="535">
    <title>French Fries</title>
    <ingredients>
      <ingredient>Potatoes (those with a high dry matter content such as Russet or Maris Piper work best)</ingredient>
      <ingredient>Cooking oil</ingredient>
      <ingredient>Salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="536">
    <title>Lefse (Norwegian Potato Flatbread)</title>
    <ingredients>
      <ingredient>8 cups boiled and mashed russet potatoes, still hot</ingredient>
      <ingredient>½ cup melted butter</ingredient>
      <ingredient>3 cups unbleached flour</ingredient>
      <ingredient>2 tablespoons granulated sugar</ingredient>
      <ingredient>2 teaspoons salt</ingredient>
      <ingredient>1 cup cream</ingredient>
    </ingredients>
  </recipe>
  <recipe id="537">
    <title>Gravlax</title>
    <ingredients>
      <ingredient>800 g (1.75 lb) fresh salmon filet, approximately 2–5 cm (1–2 inches) thick</ingredient>
      <ingredient>30 ml (2 Tbsp) salt</ingredient>
      <ingredient>30 ml (2 Tbsp) white granulated sugar</ingredient>
      <ingredient>45 ml (3 Tbsp) juniper berries</ingredient>
      <ingredient>300 ml (1 ¼ cups) gin (optional)</ingredient>
      <ingredient>5 ml (1 tsp) whole or crushed white pepper</ingredient>
      <ingredient>20–40 g (0.75–1.5 oz) fresh dill</ingredient>
    </ingredients>
  </recipe>
  <recipe id="538">
    <title>Seven Minute Icing</title>
    <ingredients>
      <ingredient>1 egg white</ingredient>
      <ingredient>1 cup granulated sugar</ingredient>
      <ingredient>3 tbsp cold water</ingredient>
      <ingredient>½ tsp baking powder</ingredient>
      <ingredient>½ tsp flavoring</ingredient>
    </ingredients>
  </recipe>
  <recipe id="539">
    <title>Tiramisù</title>
    <ingredients>
      <ingredient>4 egg whites</ingredient>
      <ingredient>2 egg yolks</ingredient>
      <ingredient>100 g (½ cup) white granulated sugar</ingredient>
      <ingredient>500 g (2 ½ cups) mascarpone cheese</ingredient>
      <ingredient>4 small coffee cups espresso coffee</ingredient>
      <ingredient>400 g of lady fingers (savoiardi) (or sponge cake)</ingredient>
      <ingredient>Unsweetened cocoa powder</ingredient>
    </ingredients>
  </recipe>
  <recipe id="540">
    <title>Southwestern Scramble</title>
    <ingredients>
      <ingredient>8 eggs</ingredient>
      <ingredient>2 tbsp (30 ml) milk</ingredient>
      <ingredient>Butter, margarine, or cooking spray, for frying pan</ingredient>
      <ingredient>1 medium red onion, chopped</ingredient>
      <ingredient>1 medium green chile pepper, such as jalapeño, seeded and chopped</ingredient>
      <ingredient>1 green bell pepper, seeded and sliced</ingredient>
      <ingredient>Salt, to taste</ingredient>
      <ingredient>Black pepper, to taste</ingredient>
      <ingredient>Serve with hot sauce, such as Tabasco sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="541">
    <title>Tortilla Española de Patatas</title>
    <ingredients>
      <ingredient>1 lb (½ kg) potatoes, washed</ingredient>
      <ingredient>10 eggs</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>17 fl oz (500 ml) olive oil</ingredient>
      <ingredient>2 onions, peeled, quartered, and sliced into ⅛–¼-inch slices</ingredient>
      <ingredient>Cucumber (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="542">
    <title>Whole-Wheat Chocolate Cake with Nuts</title>
    <ingredients>
      <ingredient>⅓ cup (80 ml) vegetable oil</ingredient>
      <ingredient>2 ounces (55 g) unsweetened chocolate</ingredient>
      <ingredient>1 cup granulated sugar (or ½ cup)</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>1¼ cups (300 g) whole wheat flour</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon baking soda</ingredient>
      <ingredient>½ teaspoon vanilla extract</ingredient>
      <ingredient>¾ cup (180 ml) water</ingredient>
      <ingredient>¾ cup (180 g) semi-sweet chocolate pieces (such as chocolate chips)</ingredient>
      <ingredient>½ cup (120 g) chopped nuts</ingredient>
      <ingredient>4 ounces (115 g) cream cheese or sour cream (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="543">
    <title>Browned Rice</title>
    <ingredients>
      <ingredient>½ cup (120 g) uncooked rice</ingredient>
      <ingredient>1 can beef consommé</ingredient>
      <ingredient>½ stick margarine</ingredient>
      <ingredient>1 small onion, chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="544">
    <title>Pan de Jamón</title>
    <ingredients>
      <ingredient>¼ cup warm water</ingredient>
      <ingredient>1 teaspoon (4 g / ½ packet) active dry yeast</ingredient>
      <ingredient>6 teaspoons brown sugar</ingredient>
      <ingredient>5 tablespoons melted butter</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>2 cups flour, plus extra</ingredient>
      <ingredient>¼ lb (220 g) thin-sliced, cured ham</ingredient>
      <ingredient>2 teaspoons olive oil</ingredient>
      <ingredient>¼ cup milk</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>¼ cup raisins</ingredient>
      <ingredient>¼ cup pimento-stuffed olives</ingredient>
    </ingredients>
  </recipe>
  <recipe id="545">
    <title>Churros I</title>
    <ingredients>
      <ingredient>400 g (~3¼ cups) plain flour</ingredient>
      <ingredient>400 ml (~1⅔ cups) boiling water</ingredient>
      <ingredient>1 teaspoon bicarbonate of soda (baking soda)</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>¼ teaspoon cinnamon (optional)</ingredient>
      <ingredient>Vegetable oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="546">
    <title>Whole Wheat Waffles</title>
    <ingredients>
      <ingredient>1¼ cups whole wheat flour</ingredient>
      <ingredient>1 cup wheat germ</ingredient>
      <ingredient>2 tablespoons white granulated sugar</ingredient>
      <ingredient>1 tablespoon baking powder</ingredient>
      <ingredient>1 tablespoon nutmeg</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>2 cups milk</ingredient>
      <ingredient>½ cup vegetable oil</ingredient>
      <ingredient>2 eggs</ingredient>
    </ingredients>
  </recipe>
  <recipe id="547">
    <title>Spiced Flour</title>
    <ingredients>
      <ingredient>⅔ cup () flour</ingredient>
      <ingredient>1⅛ teaspoon paprika</ingredient>
      <ingredient>⅔ teaspoon garlic powder</ingredient>
      <ingredient>1/6 teaspoon pepper</ingredient>
      <ingredient>⅛ teaspoon (or less) cayenne pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="548">
    <title>Brown Rice Casserole</title>
    <ingredients>
      <ingredient>8 ounces cubed processed cheese</ingredient>
      <ingredient>1 can (4 ounces) mushrooms</ingredient>
      <ingredient>1 can (15 ounces) sweet peas</ingredient>
      <ingredient>3 cups cooked brown rice</ingredient>
      <ingredient>cooking spray</ingredient>
      <ingredient>½ cup slivered almonds</ingredient>
    </ingredients>
  </recipe>
  <recipe id="549">
    <title>Holland Tea Cakes</title>
    <ingredients>
      <ingredient>1 cup (240 g) white granulated sugar</ingredient>
      <ingredient>1 stick butter, preferably melted</ingredient>
      <ingredient>2 eggs, separated</ingredient>
      <ingredient>2 cups (280 g) flour</ingredient>
      <ingredient>1–2 teaspoons cinnamon (or to taste)</ingredient>
      <ingredient>Colored sugar or nuts for topping</ingredient>
    </ingredients>
  </recipe>
  <recipe id="550">
    <title>Coconut Pyramids</title>
    <ingredients>
      <ingredient>100 g desiccated coconut</ingredient>
      <ingredient>50 g castor sugar</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>About 6 glacé cherries (optional)</ingredient>
      <ingredient>a few drops pink food colouring (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="551">
    <title>Jersey Breakfast Dog</title>
    <ingredients>
      <ingredient>1 beef hot dog</ingredient>
      <ingredient>1 strip bacon</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>1 slice American or cheddar cheese</ingredient>
      <ingredient>1 bun</ingredient>
    </ingredients>
  </recipe>
  <recipe id="552">
    <title>Potato Soup</title>
    <ingredients>
      <ingredient>6 potatoes, peeled and diced</ingredient>
      <ingredient>3 cups milk</ingredient>
      <ingredient>1 large onion</ingredient>
      <ingredient>2 carrots, diced</ingredient>
      <ingredient>¼ cup butter or margarine</ingredient>
      <ingredient>3 cups water</ingredient>
      <ingredient>2 cubes chicken bouillon</ingredient>
      <ingredient>½ tsp ground black pepper to taste</ingredient>
      <ingredient>3 tbsp all-purpose flour</ingredient>
      <ingredient>1 tbsp dried parsley</ingredient>
      <ingredient>¼ tsp dried thyme</ingredient>
    </ingredients>
  </recipe>
  <recipe id="553">
    <title>Peanut Curry Sauce</title>
    <ingredients>
      <ingredient>¾ cup (about 170 ml) roasted peanuts (unsalted)</ingredient>
      <ingredient>4 cups (about 1 L) coconut milk (unsweetened)</ingredient>
      <ingredient>2 tbsp (about 30 ml) red curry paste</ingredient>
      <ingredient>2 tbsp (about 30 ml) sugar</ingredient>
      <ingredient>3 tbsp (about 45 ml) lemon juice</ingredient>
      <ingredient>3 tsp (about 15 ml) fish sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="554">
    <title>Chocolate Chip Pancakes I</title>
    <ingredients>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>4 tablespoons (½ stick) unsalted butter</ingredient>
      <ingredient>1 cup (250 ml / 8.5 oz) non-skim milk</ingredient>
      <ingredient>1¼ cups (170 g / 6 oz) flour</ingredient>
      <ingredient>1 tablespoon granulated sugar</ingredient>
      <ingredient>4 teaspoons baking powder</ingredient>
      <ingredient>¾ teaspoon salt</ingredient>
      <ingredient>2 ea. (100 g) eggs</ingredient>
      <ingredient>6 oz (170 g) semisweet chocolate chips, or less to taste</ingredient>
      <ingredient>Butter, for cooking</ingredient>
    </ingredients>
  </recipe>
  <recipe id="555">
    <title>Mushroom Soup</title>
    <ingredients>
      <ingredient>½ pound (2 sticks) butter, divided</ingredient>
      <ingredient>1 cup flour, divided</ingredient>
      <ingredient>12 cups beef stock</ingredient>
      <ingredient>6 tablespoons extra-virgin olive oil</ingredient>
      <ingredient>4 cups sliced portobello mushrooms</ingredient>
      <ingredient>4 cups sliced shiitakes</ingredient>
      <ingredient>4 cups button mushrooms, sliced if large</ingredient>
      <ingredient>½ cup sherry</ingredient>
    </ingredients>
  </recipe>
  <recipe id="556">
    <title>Corny Soufflé</title>
    <ingredients>
      <ingredient>1 package (16 ounces) frozen corn</ingredient>
      <ingredient>1 cup milk</ingredient>
      <ingredient>3 eggs</ingredient>
      <ingredient>2 tablespoons white granulated sugar</ingredient>
      <ingredient>⅛ teaspoon salt</ingredient>
      <ingredient>1 tablespoon butter, cut into 6 pieces</ingredient>
    </ingredients>
  </recipe>
  <recipe id="557">
    <title>Ayran (Turkish Yogurt Drink)</title>
    <ingredients>
      <ingredient>1⅓ cup plain yoghurt</ingredient>
      <ingredient>1⅔ cup water</ingredient>
      <ingredient>Salt, to taste</ingredient>
      <ingredient>Crushed dried mint (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="558">
    <title>Algerian Mint Tea</title>
    <ingredients>
      <ingredient>2 tsp of dried green tea (optional)</ingredient>
      <ingredient>1 bunch of fresh mint leaves</ingredient>
      <ingredient>10 sugar cubes (optional)</ingredient>
      <ingredient>Water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="559">
    <title>Char Siu (Chinese BBQ pork)</title>
    <ingredients>
      <ingredient>1 kg (2.25 lbs) pork shoulder</ingredient>
      <ingredient>2 tbsp dark soy sauce</ingredient>
      <ingredient>2 tbsp light soy sauce</ingredient>
      <ingredient>2 tbsp oyster sauce</ingredient>
      <ingredient>2 tbsp Shaoxing rice wine</ingredient>
      <ingredient>2 tbsp clear honey</ingredient>
      <ingredient>4 tbsp hoisin sauce</ingredient>
      <ingredient>½ tsp five spice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="560">
    <title>Duck Fried Rice</title>
    <ingredients>
      <ingredient>3 tbsp butter</ingredient>
      <ingredient>2 tbsp sesame oil</ingredient>
      <ingredient>3 cloves garlic, minced</ingredient>
      <ingredient>2 red chillies, sliced 1 cm thick</ingredient>
      <ingredient>2 green chillies, sliced 1 cm thick</ingredient>
      <ingredient>3 scallions (white part only), sliced thin</ingredient>
      <ingredient>200 g bean sprouts, soaked in hot water</ingredient>
      <ingredient>25 g fresh parsley</ingredient>
      <ingredient>Duck meat, sliced 1 cm thick</ingredient>
      <ingredient>600 g cooked rice</ingredient>
      <ingredient>2 tbsp light soy sauce</ingredient>
      <ingredient>1 tbsp habanero</ingredient>
      <ingredient>1 tbsp black pepper</ingredient>
      <ingredient>1½ tbsp salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="561">
    <title>Tuna Casserole</title>
    <ingredients>
      <ingredient>3 cans of tuna in water</ingredient>
      <ingredient>1 can each of cream of celery soup, cream of chicken soup, and cream of mushroom soup (substitute cream of potato if you don't like mushrooms)</ingredient>
      <ingredient>1 bag of frozen vegetables (peas, carrots, and corn)</ingredient>
      <ingredient>1 large bag of egg noodles</ingredient>
      <ingredient>1 can of fried onion rings, 1 packet potato chips, or 1 small packet corn flakes</ingredient>
    </ingredients>
  </recipe>
  <recipe id="562">
    <title>Chickpea Omelette</title>
    <ingredients>
      <ingredient>1 cup chickpea flour</ingredient>
      <ingredient>1 teaspoon baking powder</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>1 teaspoon ground turmeric</ingredient>
      <ingredient>1 teaspoon paprika</ingredient>
      <ingredient>1 cup soy milk or water</ingredient>
      <ingredient>1 tablespoon olive oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="563">
    <title>Quick Baked Beef-Pasta Dish</title>
    <ingredients>
      <ingredient>1 pound ground beef, crumbled</ingredient>
      <ingredient>1 medium onion, chopped</ingredient>
      <ingredient>2 tablespoons Italian Seasoning</ingredient>
      <ingredient>1 pound pasta, such as rigatoni or penne, cooked al dente</ingredient>
      <ingredient>32 ounce jar or can of your favorite spaghetti sauce</ingredient>
      <ingredient>Cooking spray</ingredient>
      <ingredient>2 cups shredded mozzarella cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="564">
    <title>German Style Sweet Mustard (Senf)</title>
    <ingredients>
      <ingredient>1.7 oz dry ground mustard</ingredient>
      <ingredient>½ tsp sugar</ingredient>
      <ingredient>½ cup vinegar</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="565">
    <title>Bint as-Saḥn (Yemenite Layered Pastry)</title>
    <ingredients>
      <ingredient>1 tsp dried yeast</ingredient>
      <ingredient>3 cups lukewarm water</ingredient>
      <ingredient>¼ cups warm milk</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp granulated sugar</ingredient>
      <ingredient>2 tbsp vegetable oil</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>6 cups white all-purpose flour</ingredient>
      <ingredient>2 cups semolina flour</ingredient>
      <ingredient>½ cup warm margarine (or melted butter)</ingredient>
      <ingredient>2 tbsp black cumin (Nigella sativa)</ingredient>
      <ingredient>Sesame seeds (optional)</ingredient>
      <ingredient>Crushed almonds</ingredient>
      <ingredient>Crushed pistachios</ingredient>
    </ingredients>
  </recipe>
  <recipe id="566">
    <title>Shepherd's Pie II</title>
    <ingredients>
      <ingredient>1 pound (450 g) lean ground hamburger meat</ingredient>
      <ingredient>3–4 cups mashed potatoes</ingredient>
      <ingredient>12 oz (341 ml or 1 can) creamed corn</ingredient>
      <ingredient>Salt, pepper, and butter to taste</ingredient>
      <ingredient>1–2 cups shredded Cheddar or Mexican blend cheese (optional, amount depends on how much cheese you want)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="567">
    <title>Garlic Shrimp Scampi Pasta</title>
    <ingredients>
      <ingredient>225 g (8 oz) spaghetti</ingredient>
      <ingredient>3 tablespoons butter</ingredient>
      <ingredient>3 garlic cloves</ingredient>
      <ingredient>450 g (1 lb) shrimp</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 teaspoon black pepper</ingredient>
      <ingredient>Juice of ½ lemon</ingredient>
      <ingredient>1 teaspoon red chile flakes</ingredient>
      <ingredient>¼ cup (25 g / 1 oz) chopped parsley</ingredient>
    </ingredients>
  </recipe>
  <recipe id="568">
    <title>Baklava II</title>
    <ingredients>
      <ingredient>1 lb (450 g) nuts (any type, but preferrably pistachios or walnuts)</ingredient>
      <ingredient>1 tsp (5 ml) ground cinnamon</ingredient>
      <ingredient>1 lb (450 g) phyllo dough</ingredient>
      <ingredient>½ cup (120 ml) butter</ingredient>
      <ingredient>1 tsp (5 ml) vanilla extract</ingredient>
      <ingredient>⅓ cup (80 ml) honey</ingredient>
      <ingredient>⅔ cup (160 ml) white sugar</ingredient>
      <ingredient>¾ cup (180 ml) water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="569">
    <title>Corn Pancakes</title>
    <ingredients>
      <ingredient>¾ cup all-purpose bleached flour</ingredient>
      <ingredient>2 teaspoons white granulated sugar</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>½ cup fine yellow corn meal</ingredient>
      <ingredient>¾ cup buttermilk</ingredient>
      <ingredient>¼ cup milk</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>2 tablespoon unsalted butter, melted</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>Vegetable oil for brushing griddle</ingredient>
      <ingredient>1 cup frozen corn</ingredient>
    </ingredients>
  </recipe>
  <recipe id="570">
    <title>Cassava Pone</title>
    <ingredients>
      <ingredient>3 lbs (1.36 kg) raw cassava, peeled and grated</ingredient>
      <ingredient>½ tsp (2.5 ml) ground cinnamon</ingredient>
      <ingredient>½ tsp (2.5 ml) ground black pepper</ingredient>
      <ingredient>½ tsp (2.5 ml) ground nutmeg</ingredient>
      <ingredient>2 tsp (10 ml) vanilla extract</ingredient>
      <ingredient>4 tbsp (60 ml) melted butter or coconut oil</ingredient>
      <ingredient>¾ cup (180 ml) brown sugar</ingredient>
      <ingredient>3 cups (720 ml) unsweetened evaporated milk or coconut milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="571">
    <title>Fudge Brownies</title>
    <ingredients>
      <ingredient>110 g (1.2 dl or ½ cup or 4 oz) flour</ingredient>
      <ingredient>110 g (1.2 dl or ½ cup or 4 oz) unsalted butter</ingredient>
      <ingredient>280 g (3 dl or 1 ¼ cups or 10 oz) granulated sugar</ingredient>
      <ingredient>2 large, cold eggs</ingredient>
      <ingredient>170 g (1.8 dl or ¾ cup or 6 oz) cocoa</ingredient>
      <ingredient>¼ tsp salt</ingredient>
      <ingredient>1 tsp vanilla essence</ingredient>
    </ingredients>
  </recipe>
  <recipe id="572">
    <title>Banana Split I</title>
    <ingredients>
      <ingredient>1 banana</ingredient>
      <ingredient>1 scoop vanilla ice cream</ingredient>
      <ingredient>1 scoop strawberry ice cream</ingredient>
      <ingredient>1 scoop chocolate ice cream</ingredient>
      <ingredient>Chocolate sauce</ingredient>
      <ingredient>Whipped cream (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="573">
    <title>Zupa Ogórkowa (Polish Cucumber Soup)</title>
    <ingredients>
      <ingredient>4 chicken wings</ingredient>
      <ingredient>1 small leek (or 1 small onion)</ingredient>
      <ingredient>2 carrots</ingredient>
      <ingredient>½ celery root (optional)</ingredient>
      <ingredient>1 parsnip root</ingredient>
      <ingredient>3 medium potatoes</ingredient>
      <ingredient>3 big sour-salted (pickled) cucumbers</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
      <ingredient>1 teaspoon flour</ingredient>
      <ingredient>2 bay leaves</ingredient>
      <ingredient>3 pimentos</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>1–2 tablespoons of cream or half and half (optional; yoghurt is also acceptable but not traditional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="574">
    <title>Gingerbread Pancakes II</title>
    <ingredients>
      <ingredient>3 cups complete pancake mix</ingredient>
      <ingredient>1 cup brewed coffee, cooled to room temperature</ingredient>
      <ingredient>1 cup water</ingredient>
      <ingredient>¼ cup molasses</ingredient>
      <ingredient>½ teaspoon cinnamon</ingredient>
      <ingredient>¼ teaspoon ginger</ingredient>
      <ingredient>¼ teaspoon grated nutmeg</ingredient>
      <ingredient>Cooking spray</ingredient>
    </ingredients>
  </recipe>
  <recipe id="575">
    <title>Lancashire Hotpot</title>
    <ingredients>
      <ingredient>2 lb (900 g) neck of lamb or mutton</ingredient>
      <ingredient>2 large potatoes, sliced</ingredient>
      <ingredient>1 large or 2 small white onion&lt;nowiki/&gt;s, diced</ingredient>
      <ingredient>Choice of mixed herbs</ingredient>
      <ingredient>500 ml boiling water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="576">
    <title>Vichyssoise (Chilled Potato Leek Soup)</title>
    <ingredients>
      <ingredient>6–8 medium Idaho potatoes</ingredient>
      <ingredient>1 lb butter</ingredient>
      <ingredient>4 large diced leeks (white and yellow parts only)</ingredient>
      <ingredient>1 bunch diced shallots (white bases only) or green onions</ingredient>
      <ingredient>1½ tbsp chicken bouillon or add homemade stock</ingredient>
      <ingredient>1 tbsp white pepper</ingredient>
      <ingredient>1 cup white wine</ingredient>
      <ingredient>1½ quarts heavy whipping cream</ingredient>
      <ingredient>1 quart milk</ingredient>
      <ingredient>1 cup shallot tops</ingredient>
    </ingredients>
  </recipe>
  <recipe id="577">
    <title>Pineapple Teriyaki</title>
    <ingredients>
      <ingredient>2 cups uncooked rice</ingredient>
      <ingredient>2 cups water</ingredient>
      <ingredient>A little salt</ingredient>
      <ingredient>1–2 tbsp vegetable or olive oil</ingredient>
      <ingredient>2 cups cubed chicken, tofu, or vegetarian "chicken" (usually flavored, pressed gluten)</ingredient>
      <ingredient>1 yellow or white onion, diced</ingredient>
      <ingredient>1–2 bell peppers (whatever color(s) you prefer), diced</ingredient>
      <ingredient>1 can (14–16 oz) cubed pineapple, drained</ingredient>
      <ingredient>¼ cup water or reserved pineapple juice</ingredient>
      <ingredient>1 tbsp cornstarch (optional)</ingredient>
      <ingredient>About ¼ cup teriyaki sauce</ingredient>
      <ingredient>Some sliced mushrooms (optional)</ingredient>
      <ingredient>1–2 cloves garlic (optional), minced, depending upon your teriyaki sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="578">
    <title>Cream Soda</title>
    <ingredients>
      <ingredient>1½ tsp (7.5 ml) vanilla extract</ingredient>
      <ingredient>½ cup (120 ml) water</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="579">
    <title>Microwave Lemon Puddings</title>
    <ingredients>
      <ingredient>6 tablespoons homemade or purchased lemon curd</ingredient>
      <ingredient>4 teaspoons boiling water</ingredient>
      <ingredient>⅓ cup (80 g/2.8 oz) margarine</ingredient>
      <ingredient>⅓ cup () superfine sugar</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>1 lemon, zested</ingredient>
      <ingredient>½ lemon, juiced</ingredient>
      <ingredient>½ cup () self-rising flour</ingredient>
      <ingredient>1 tablespoon powdered sugar</ingredient>
      <ingredient>Raspberries (optional)</ingredient>
      <ingredient>Crème fraîche (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="580">
    <title>Pepper Soup</title>
    <ingredients>
      <ingredient>1 kg goat, catfish, chicken, or assorted meats</ingredient>
      <ingredient>1 tsp salt (adjust to taste)</ingredient>
      <ingredient>2–3 seasoning cubes</ingredient>
      <ingredient>1 tbsp fresh grated ginger or garlic (optional)</ingredient>
      <ingredient>4–6 cups water</ingredient>
      <ingredient>2 tbsp pepper soup spice mix</ingredient>
      <ingredient>1 tbsp ground crayfish</ingredient>
      <ingredient>1 tsp ground pepper (adjust to taste)</ingredient>
      <ingredient>1 cup scent leaves or uziza leaves</ingredient>
    </ingredients>
  </recipe>
  <recipe id="581">
    <title>Crab Fried Rice</title>
    <ingredients>
      <ingredient>5 tbsp olive oil</ingredient>
      <ingredient>2 cloves garlic, minced</ingredient>
      <ingredient>2 cloves red onion, sliced</ingredient>
      <ingredient>150 g bean sprouts, soaked in hot water</ingredient>
      <ingredient>2 big red chilli, cut into small pieces</ingredient>
      <ingredient>2 cans (200 g) crab, drained</ingredient>
      <ingredient>3 scallion, cut into 1 cm pieces</ingredient>
      <ingredient>1 plate (500 g) cooked rice</ingredient>
      <ingredient>2 tbsp fish sauce</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="582">
    <title>Potato and Leek Soup</title>
    <ingredients>
      <ingredient>1 tablespoon extra-virgin olive oil</ingredient>
      <ingredient>1 medium onion, chopped</ingredient>
      <ingredient>1 leek, white and light green parts only, sliced and rinsed well</ingredient>
      <ingredient>2 cloves garlic, minced</ingredient>
      <ingredient>1.25–1.5 pounds (2 large) russet or Yukon gold potatoes, peeled and diced</ingredient>
      <ingredient>6 cups vegetable stock</ingredient>
      <ingredient>1 cleaned leek green</ingredient>
      <ingredient>Bay leaf</ingredient>
      <ingredient>A few sprigs each of parsley and thyme (optional), tied together</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>5 ounces lettuce leaves, washed and coarsely chopped (4 cups)</ingredient>
      <ingredient>Freshly-ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="583">
    <title>Spice Rub for Chicken</title>
    <ingredients>
      <ingredient>2 teaspoons black pepper</ingredient>
      <ingredient>2 teaspoons cayenne pepper</ingredient>
      <ingredient>2 teaspoons ground celery seed</ingredient>
      <ingredient>2 tablespoons garlic powder</ingredient>
      <ingredient>½ cup paprika</ingredient>
      <ingredient>2 tablespoons kosher salt</ingredient>
      <ingredient>1 tablespoon dried thyme</ingredient>
    </ingredients>
  </recipe>
  <recipe id="584">
    <title>Peanut Butter Sandwich</title>
    <ingredients>
      <ingredient>2 slices of bread</ingredient>
      <ingredient>Butter, soft</ingredient>
      <ingredient>Peanut butter</ingredient>
      <ingredient>Honey</ingredient>
      <ingredient>Preserves (jam)</ingredient>
      <ingredient>Very cold milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="585">
    <title>White Bean and Pumpkin Leaf Soup</title>
    <ingredients>
      <ingredient>6 cups dried white beans</ingredient>
      <ingredient>1 bunch of fluted pumpkin leaves (ugwu)</ingredient>
      <ingredient>1 red bell pepper, diced</ingredient>
      <ingredient>1 green bell pepper, diced</ingredient>
      <ingredient>1 teaspoon chile powder</ingredient>
      <ingredient>4 stock cubes</ingredient>
      <ingredient>7 cloves garlic, minced</ingredient>
      <ingredient>1 cup (or 1 handful) crayfish, finely-chopped or ground</ingredient>
      <ingredient>1½ large onions, diced</ingredient>
      <ingredient>¼ bottle of red oil</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>Cooked meat for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="586">
    <title>Chili con Bambi</title>
    <ingredients>
      <ingredient>250 g (½ lb) chopped onion</ingredient>
      <ingredient>1–5 cloves garlic (to taste), finely chopped</ingredient>
      <ingredient>1–5 tsp cayenne pepper (to taste)</ingredient>
      <ingredient>4 tsp paprika or other milder powdered chile</ingredient>
      <ingredient>5 tsp ground cumin</ingredient>
      <ingredient>30 ml (2 tbsp) olive, corn, or sunflower oil (according to taste)</ingredient>
      <ingredient>500 g (1.1 lb) minced (ground) stewing venison (minced lean leftovers from trimming are ideal)</ingredient>
      <ingredient>500 ml dry cider or beef stock (how much you will need depends on how fast it boils away)</ingredient>
      <ingredient>60 ml (4 tbsp) tomato purée</ingredient>
      <ingredient>250 g (½ lb) finely-grated carrots</ingredient>
      <ingredient>150 g (6 oz) finely-chopped celery</ingredient>
      <ingredient>5 bay leaves</ingredient>
      <ingredient>30 ml (2 tbsp) oregano</ingredient>
      <ingredient>350 g (¾ lb) dried red kidney beans, soaked and cooked</ingredient>
      <ingredient>1 stock cube (optional)</ingredient>
      <ingredient>Salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="587">
    <title>Austrian Meatloaf (Faschierter Braten)</title>
    <ingredients>
      <ingredient>1 bread roll, cut into croûton-sized cubes</ingredient>
      <ingredient>½ cup milk</ingredient>
      <ingredient>½ onion, diced small</ingredient>
      <ingredient>500 g mixed ground pork and ground beef</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>½ cup breadcrumbs</ingredient>
      <ingredient>500 ml consommé or vegetable broth</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
      <ingredient>Minced garlic</ingredient>
      <ingredient>Marjoram</ingredient>
      <ingredient>Mashed potatoes</ingredient>
      <ingredient>Caramelized onion rings</ingredient>
      <ingredient>Salad</ingredient>
    </ingredients>
  </recipe>
  <recipe id="588">
    <title>Chicken Marinade</title>
    <ingredients>
      <ingredient>½ cup () chicken broth</ingredient>
      <ingredient>¾ cup () white wine</ingredient>
      <ingredient>2 tbsp Worcestershire sauce</ingredient>
      <ingredient>2 tbsp lemon pepper</ingredient>
      <ingredient>3 tbsp cayenne pepper</ingredient>
      <ingredient>¼ cup () honey</ingredient>
      <ingredient>2 tbsp minced garlic</ingredient>
      <ingredient>3 sprigs rosemary, finely chopped</ingredient>
      <ingredient>¼ cup () extra-virgin olive oil</ingredient>
      <ingredient>1 tbsp finely grated lemon zest</ingredient>
      <ingredient>10 sprigs thyme, finely chopped</ingredient>
      <ingredient>2 tbsp salt</ingredient>
      <ingredient>2 tbsp black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="589">
    <title>Langar Dal</title>
    <ingredients>
      <ingredient>1 cup (240 ml) raw dal (any variety)</ingredient>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>¼ ea. medium onion</ingredient>
      <ingredient>½ tsp (2.5 ml) turmeric powder</ingredient>
      <ingredient>1 tbsp (15 ml) ghee</ingredient>
      <ingredient>½ tsp (2.5 ml) salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="590">
    <title>Appam (Fermented Rice Pancake)</title>
    <ingredients>
      <ingredient>1½ cups uncooked white rice</ingredient>
      <ingredient>1½ cups fresh grated coconut</ingredient>
      <ingredient>1 tablespoon sugar</ingredient>
      <ingredient>1 teaspoon salt, or to taste</ingredient>
      <ingredient>2 tablespoons white rice, cooked</ingredient>
      <ingredient>water for soaking rice, and 2 to 2½ cups for grinding</ingredient>
      <ingredient>½ teaspoon yeast or kefir, to start the ferment (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="591">
    <title>Creamy Mustard Vinaigrette</title>
    <ingredients>
      <ingredient>6 tablespoons Dijon mustard</ingredient>
      <ingredient>5 tablespoons olive oil (light or virgin)</ingredient>
      <ingredient>2 teaspoons white wine vinegar or cider vinegar</ingredient>
      <ingredient>1 tablespoon honey</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Freshly-ground pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="592">
    <title>Apple Cobbler</title>
    <ingredients>
      <ingredient>6 cups sliced, peeled, and cored baking apples</ingredient>
      <ingredient>⅔ cup white granulated sugar</ingredient>
      <ingredient>6 Tbsp water (divided into 4 and 2)</ingredient>
      <ingredient>1 Tbsp cornstarch</ingredient>
    </ingredients>
  </recipe>
  <recipe id="593">
    <title>Maple Syrup Planked Salmon</title>
    <ingredients>
      <ingredient>4 salmon steaks or individual fillets (preferably wild-caught)</ingredient>
      <ingredient>4 tbsp (60 ml) fresh lemon juice, divided</ingredient>
      <ingredient>2 tsp (10 ml) pure maple syrup</ingredient>
      <ingredient>2 tbsp (30 ml) grapeseed oil (or other neutral oil)</ingredient>
      <ingredient>1½ tsp (7 g) chipotle powder (chipotle barbecue sauce may be substituted for this)</ingredient>
      <ingredient>1 tsp (5 g) crushed dried rosemary</ingredient>
      <ingredient>2 scallions, thinly sliced for garnish</ingredient>
      <ingredient>Salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="594">
    <title>Wine-Roasted Pork Roast</title>
    <ingredients>
      <ingredient>2 tablespoons olive oil</ingredient>
      <ingredient>2 tablespoons Montreal steak seasoning</ingredient>
      <ingredient>4 to 5-pound boneless pork loin roast</ingredient>
      <ingredient>1 large red onion, chopped</ingredient>
      <ingredient>1½ cups red wine</ingredient>
    </ingredients>
  </recipe>
  <recipe id="595">
    <title>Pear-Cranberry Crisp</title>
    <ingredients>
      <ingredient>4 ea. (2½ pounds) firm, ripe pears peeled, cored, and sliced</ingredient>
      <ingredient>12 ounces cranberries</ingredient>
      <ingredient>⅓ cup sugar</ingredient>
      <ingredient>½ teaspoon cinnamon, divided</ingredient>
      <ingredient>¾ cup rolled oats</ingredient>
      <ingredient>⅔ cup sliced almonds</ingredient>
      <ingredient>⅔ cup firmly packed brown sugar</ingredient>
      <ingredient>½ cup butter cut into pieces</ingredient>
      <ingredient>1 cup flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="596">
    <title>Dud Patti (Milk Tea)</title>
    <ingredients>
      <ingredient>2 ½ cups milk</ingredient>
      <ingredient>2 heaping teaspoons loose tea leaves</ingredient>
    </ingredients>
  </recipe>
  <recipe id="597">
    <title>Bulgur Burgers</title>
    <ingredients>
      <ingredient>3 cups water</ingredient>
      <ingredient>2 cloves garlic</ingredient>
      <ingredient>1 ½ cups bulghur</ingredient>
      <ingredient>2 tablespoons vegetable oil</ingredient>
      <ingredient>½ cup scallions, chopped</ingredient>
      <ingredient>½ cup carrots, grated</ingredient>
      <ingredient>¼ cup fresh parsley, chopped</ingredient>
      <ingredient>¼ cup tahini</ingredient>
      <ingredient>2 tablespoons tomato paste</ingredient>
      <ingredient>2 tablespoons soy sauce</ingredient>
      <ingredient>1 teaspoon Dijon mustard</ingredient>
      <ingredient>1 dash ground black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="598">
    <title>Easy Peach Cobbler</title>
    <ingredients>
      <ingredient>1 stick margarine</ingredient>
      <ingredient>1 teaspoon baking powder</ingredient>
      <ingredient>¾ cup all-purpose flour</ingredient>
      <ingredient>1 cup white granulated sugar</ingredient>
      <ingredient>¾ cup milk</ingredient>
      <ingredient>5 fresh peaches, sliced</ingredient>
    </ingredients>
  </recipe>
  <recipe id="599">
    <title>Chokladboll (Swedish Chocolate Balls)</title>
    <ingredients>
      <ingredient>3 ¼ cups (500 g / 1.1 lb) quick oats</ingredient>
      <ingredient>1 ¼ cups (275 g / 9.7 oz) white granulated sugar</ingredient>
      <ingredient>6 Tbsp (75 g / 2.6 oz) cocoa</ingredient>
      <ingredient>1 Tbsp (15 ml / 14 g / 0.49 oz) vanilla sugar OR 1 tsp (5 ml / 0.17 oz) vanilla extract, added with the coffee</ingredient>
      <ingredient>⅔ cup (160 g / 5.6 oz) butter or margarine, softened</ingredient>
      <ingredient>6 Tbsp (90 ml / 3 oz) cold coffee</ingredient>
      <ingredient>Flaked coconut or pearl sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="600">
    <title>Louis Dressing</title>
    <ingredients>
      <ingredient>1 cup (235 ml) mayonnaise</ingredient>
      <ingredient>¼ cup (60 ml) cup mild salsa with green chile peppers</ingredient>
      <ingredient>¼ cup (60 ml) ketchup</ingredient>
      <ingredient>1 tablespoon (15 ml) lemon juice</ingredient>
      <ingredient>1 ½ teaspoon (7 ml) worcestershire sauce</ingredient>
      <ingredient>Hot sauce (e.g., Tabasco, Crystal), to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="601">
    <title>Herrencreme (German Custard Dessert)</title>
    <ingredients>
      <ingredient>1 L milk</ingredient>
      <ingredient>6 tbsp granulated sugar</ingredient>
      <ingredient>2 packets (88 g) German custard powder (e.g. Dr. Oetker)</ingredient>
      <ingredient>1 pinch salt</ingredient>
      <ingredient>¼ L whipped cream</ingredient>
      <ingredient>Grated chocolate or chocolate sprinkles</ingredient>
      <ingredient>Rum</ingredient>
    </ingredients>
  </recipe>
  <recipe id="602">
    <title>Kesra (Algerian Semolina Flatbread)</title>
    <ingredients>
      <ingredient>450 g fine semolina</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>240 g warm water</ingredient>
      <ingredient>30 g sunflower oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="603">
    <title>Giblet Soup</title>
    <ingredients>
      <ingredient>4 pounds (1.8 kg) gravy beef</ingredient>
      <ingredient>2 pounds (910 g) mutton scrag (neck)</ingredient>
      <ingredient>veal scrag</ingredient>
      <ingredient>2 gallons (7.6 L / 32 cups) water</ingredient>
      <ingredient>2 pairs of giblets, scaled</ingredient>
      <ingredient>Butter</ingredient>
      <ingredient>Flour</ingredient>
      <ingredient>Finely-chopped parsley</ingredient>
      <ingredient>Chives</ingredient>
      <ingredient>Pennyroyal</ingredient>
      <ingredient>Sweet marjoram</ingredient>
      <ingredient>Madeira wine</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Cayenne pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="604">
    <title>Apple Pudding</title>
    <ingredients>
      <ingredient>¾ cup white granulated sugar</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>¼ cup flour</ingredient>
      <ingredient>1¼ teaspoons baking powder</ingredient>
      <ingredient>1 pinch of salt</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>1 cup chopped walnuts or hickory nuts</ingredient>
      <ingredient>½ cup chopped apples</ingredient>
    </ingredients>
  </recipe>
  <recipe id="605">
    <title>Cabbage Kimchi</title>
    <ingredients>
      <ingredient>1 head napa cabbage (baechu, Chinese cabbage, wombok)</ingredient>
      <ingredient>½ cup sea salt (or any coarse salt)</ingredient>
      <ingredient>1 cup water</ingredient>
      <ingredient>2 tbsp minced garlic</ingredient>
      <ingredient>1 tsp minced ginger</ingredient>
      <ingredient>½ cup gochugaru (Korean chile flakes)</ingredient>
      <ingredient>2 tsp salt</ingredient>
      <ingredient>1 tbsp sugar</ingredient>
      <ingredient>¼ cup aekjeot (Korean fish sauce)</ingredient>
      <ingredient>½ onion, thinly sliced</ingredient>
      <ingredient>¼ carrot, thinly julienned</ingredient>
      <ingredient>¼ Korean radish (muwoo), thinly julienned</ingredient>
      <ingredient>4 green onions, cut into 3-cm pieces</ingredient>
    </ingredients>
  </recipe>
  <recipe id="606">
    <title>Oat Milk (Homemade)</title>
    <ingredients>
      <ingredient>½ cup oats</ingredient>
      <ingredient>2 liters water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="607">
    <title>Parson's Sauce (Hartshorne)</title>
    <ingredients>
      <ingredient>1 lemon, zest removed</ingredient>
      <ingredient>2–3 pickled cucumbers</ingredient>
      <ingredient>2 tbsp butter</ingredient>
      <ingredient>1 tsp salt</ingredient>
      <ingredient>1 tsp pepper</ingredient>
      <ingredient>20 g plain flour</ingredient>
      <ingredient>2 tsp catsup (ketchup)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="608">
    <title>Glazed Onion Canapes</title>
    <ingredients>
      <ingredient>1 onion, finely diced</ingredient>
      <ingredient>½ cup butter or margarine</ingredient>
      <ingredient>2 teaspoons brown sugar</ingredient>
      <ingredient>1 tablespoon honey</ingredient>
      <ingredient>8–10 crackers</ingredient>
      <ingredient>Sour cream</ingredient>
    </ingredients>
  </recipe>
  <recipe id="609">
    <title>Mini Herb Baguettes</title>
    <ingredients>
      <ingredient>275 grams high protein flour</ingredient>
      <ingredient>2 teaspoons instant yeast</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>½ teaspoons oregano powder</ingredient>
      <ingredient>½ teaspoons rosemary powder</ingredient>
      <ingredient>½ teaspoons thyme</ingredient>
      <ingredient>175 ml water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="610">
    <title>Frog's Eye Salad</title>
    <ingredients>
      <ingredient>1 package Acini di pepe pasta</ingredient>
      <ingredient>2 cans (30–40 oz) crushed pineapple</ingredient>
      <ingredient>2 cans (30–40 oz) mandarin oranges</ingredient>
      <ingredient>3 egg yolks</ingredient>
      <ingredient>1 cup (240 ml) granulated sugar</ingredient>
      <ingredient>1 tub imitation whipped topping</ingredient>
      <ingredient>½ package miniature marshmallows</ingredient>
    </ingredients>
  </recipe>
  <recipe id="611">
    <title>Eton Mess Easter Sharing Eggs</title>
    <ingredients>
      <ingredient>1 medium-sized hollow dark chocolate Easter egg</ingredient>
      <ingredient>⅓ cup (80 ml/2.7 fl oz) heavy cream</ingredient>
      <ingredient>4 tablespoons raspberry jam</ingredient>
      <ingredient>¾ cup (200 g/7.1 oz) reduced-fat soft cheese</ingredient>
      <ingredient>1 meringue nest, crumbled</ingredient>
      <ingredient>1 tablespoon strawberry-infused apple pieces or freeze-dried strawberries</ingredient>
    </ingredients>
  </recipe>
  <recipe id="612">
    <title>Strawberry Frozen Yogurt</title>
    <ingredients>
      <ingredient>2 cups (16 oz) fresh strawberries</ingredient>
      <ingredient>1 cup 2% fat Greek yogurt</ingredient>
      <ingredient>1 lemon</ingredient>
      <ingredient>½ cup white granulated sugar</ingredient>
      <ingredient>1 tbsp orange liqueur</ingredient>
    </ingredients>
  </recipe>
  <recipe id="613">
    <title>Twice-Baked Potatoes II</title>
    <ingredients>
      <ingredient>4 ea. (7–9 ounces) medium Russet potatoes</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
      <ingredient>½ cup sour cream</ingredient>
      <ingredient>1¼ cup shredded sharp cheddar cheese</ingredient>
      <ingredient>2 tablespoons heavy cream</ingredient>
      <ingredient>¼ cup milk</ingredient>
      <ingredient>Salt and pepper to taste</ingredient>
      <ingredient>2 strips bacon, cooked and diced</ingredient>
      <ingredient>1 or 2 green onions, finely chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="614">
    <title>Shortbread</title>
    <ingredients>
      <ingredient>380 g (1 ½ cup / 13 ½ oz) all-purpose flour</ingredient>
      <ingredient>¼ tsp salt</ingredient>
      <ingredient>220 g (1 cup / 8 oz) butter</ingredient>
      <ingredient>110 g (½ cup / 4 oz) white granulated sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="615">
    <title>Chile Lime Marinade</title>
    <ingredients>
      <ingredient>½ cup () freshly-squeezed lime juice</ingredient>
      <ingredient>¼ cup () honey</ingredient>
      <ingredient>4 serrano chiles, minced (seeded if you want)</ingredient>
      <ingredient>1 cup () chicken broth</ingredient>
      <ingredient>2 tbsp salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="616">
    <title>Chocolate Chip Cookies (Gluten-Free)</title>
    <ingredients>
      <ingredient>½ cup (1 stick / 120 ml) butter</ingredient>
      <ingredient>½ cup (120 ml) white granulated sugar</ingredient>
      <ingredient>½ cup (120 ml) brown sugar</ingredient>
      <ingredient>2 ea. (100 g) eggs</ingredient>
      <ingredient>½ tsp vanilla extract</ingredient>
      <ingredient>1¼ cup (300 ml / 1 cup + 2 tablespoons) sweet rice flour</ingredient>
      <ingredient>1 tsp xanthan gum</ingredient>
      <ingredient>¾ tsp baking powder</ingredient>
      <ingredient>½ tsp baking soda</ingredient>
      <ingredient>Chocolate chips (as many as you like)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="617">
    <title>Bean Soup (Vegetarian)</title>
    <ingredients>
      <ingredient>2 cans (28 ounces) fat-free vegetable broth</ingredient>
      <ingredient>1 cup water</ingredient>
      <ingredient>1 bag (1 pound) frozen mixed vegetables</ingredient>
      <ingredient>1 can (14½ ounces) no-salt-added stewed tomatoes</ingredient>
      <ingredient>⅓ cup broken angel-hair pasta, in 1- to 2-inch lengths</ingredient>
      <ingredient>1 can (15 ounces) no-salt-added kidney beans</ingredient>
      <ingredient>1 can (15 ounces) no-salt-added black beans</ingredient>
      <ingredient>1 teaspoon Italian seasoning</ingredient>
      <ingredient>½ teaspoon garlic powder</ingredient>
      <ingredient>¼ cup grated Parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="618">
    <title>Fried Rice</title>
    <ingredients>
      <ingredient>Cooked rice (leftover rice that has been left refrigerated works well)</ingredient>
      <ingredient>Soy sauce</ingredient>
      <ingredient>Oil</ingredient>
      <ingredient>Peas</ingredient>
      <ingredient>Bean sprouts</ingredient>
      <ingredient>Bok choy</ingredient>
      <ingredient>Kidney beans</ingredient>
      <ingredient>Mushroom</ingredient>
      <ingredient>Carrot</ingredient>
      <ingredient>Sweet corn</ingredient>
      <ingredient>Fried tofu</ingredient>
      <ingredient>Egg</ingredient>
      <ingredient>Aromatics (e.g. onion, shallot, scallion, garlic)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="619">
    <title>Spoonbread</title>
    <ingredients>
      <ingredient>3 cups milk</ingredient>
      <ingredient>1 cup white or yellow corn meal</ingredient>
      <ingredient>¼ teaspoon black pepper</ingredient>
      <ingredient>⅛–1 teaspoon red pepper flakes, to taste</ingredient>
      <ingredient>1 cup minced scallions</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>4 eggs, separated</ingredient>
      <ingredient>⅓ cup grated cheese, mild or sharp to taste (if used, reduce salt)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="620">
    <title>Chocolate Sour-Cream Icing</title>
    <ingredients>
      <ingredient>1 cup (240 g) chocolate chips</ingredient>
      <ingredient>¼ cup (60 g) butter</ingredient>
      <ingredient>½ cup (120 g) sour cream</ingredient>
      <ingredient>1 tsp vanilla extract</ingredient>
      <ingredient>¼ tsp salt</ingredient>
      <ingredient>1–3 cup (240–700 g) icing sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="621">
    <title>Burmese Pork Curry</title>
    <ingredients>
      <ingredient>8 dried red chillis</ingredient>
      <ingredient>2.5 cm fresh root ginger, crushed</ingredient>
      <ingredient>Lemongrass stalks, finely chopped</ingredient>
      <ingredient>15 ml (1 tbsp) fresh galangal, chopped</ingredient>
      <ingredient>15 ml (1 tbsp) shrimp paste</ingredient>
      <ingredient>30 ml (2 tbsp) fine brown sugar</ingredient>
      <ingredient>675 g pork, diced into chunks</ingredient>
      <ingredient>600 ml (2½ cup) water</ingredient>
      <ingredient>10 ml (2 tsp) ground turmeric</ingredient>
      <ingredient>5 ml (1 tsp) dark soy sauce</ingredient>
      <ingredient>200 g French (green) beans</ingredient>
      <ingredient>5 ml (1 tsp) brown sugar</ingredient>
      <ingredient>45 ml (3 tbsp) tamarind juice or 5 ml (1 tsp) tamarind pulp concentrate</ingredient>
      <ingredient>15 ml (1 tbsp) minced garlic</ingredient>
      <ingredient>4 shallots, finely chopped</ingredient>
      <ingredient>15 ml (1 tbsp) fish sauce</ingredient>
      <ingredient>Fresh red chillis, to garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="622">
    <title>Spicy Tomato Soup</title>
    <ingredients>
      <ingredient>4 cups diced tomatoes (canned is fine)</ingredient>
      <ingredient>4 cups heavy cream</ingredient>
      <ingredient>1 tsp sugar</ingredient>
      <ingredient>½ tsp ground white pepper</ingredient>
      <ingredient>¼ tsp salt</ingredient>
      <ingredient>¼ tsp granulated garlic</ingredient>
      <ingredient>⅛ tsp cayenne</ingredient>
    </ingredients>
  </recipe>
  <recipe id="623">
    <title>Double Chocolate Brownies</title>
    <ingredients>
      <ingredient>⅓ cup unsalted butter</ingredient>
      <ingredient>¾ cup white granulated sugar</ingredient>
      <ingredient>¼ cup water</ingredient>
      <ingredient>1 package (12 ounces) dark or bittersweet chocolate chips, divided in half</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>¾ cups all purpose flour</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>2 ea. (100 g) standard eggs</ingredient>
      <ingredient>½ cup chopped nuts (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="624">
    <title>French Dressing</title>
    <ingredients>
      <ingredient>⅔ cup ketchup</ingredient>
      <ingredient>¾ cup white granulated sugar</ingredient>
      <ingredient>½ cup white wine vinegar</ingredient>
      <ingredient>½ cup vegetable oil</ingredient>
      <ingredient>¼ cup minced onion</ingredient>
      <ingredient>2 teaspoons paprika</ingredient>
      <ingredient>2 teaspoons Worcestershire sauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="625">
    <title>American Potato Salad I</title>
    <ingredients>
      <ingredient>2 pounds (3–4 ea.) medium russet potatoes</ingredient>
      <ingredient>1 tablespoon plus ½ teaspoon salt</ingredient>
      <ingredient>2 tablespoons distilled white vinegar</ingredient>
      <ingredient>1 medium rib of celery</ingredient>
      <ingredient>¾ teaspoon celery seed</ingredient>
      <ingredient>¾ cup mayonnaise</ingredient>
      <ingredient>¾ teaspoon powdered mustard</ingredient>
      <ingredient>2 tablespoons minced onion</ingredient>
      <ingredient>2 tablespoons minced fresh parsley leaves</ingredient>
      <ingredient>¼ teaspoon ground black pepper</ingredient>
      <ingredient>3 tablespoons sweet pickle relish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="626">
    <title>Middle Eastern Meatballs</title>
    <ingredients>
      <ingredient>1 cup low-fat plain yogurt</ingredient>
      <ingredient>1–2 teaspoons finely-chopped garlic</ingredient>
      <ingredient>1 teaspoon crushed dried mint</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>¾ pound 93% lean ground beef</ingredient>
      <ingredient>½ cup cooked brown rice</ingredient>
      <ingredient>⅓ cup finely-chopped onion</ingredient>
      <ingredient>¼ cup packed cilantro, chopped coriander</ingredient>
      <ingredient>¼ cup packed flat-leaf parsley, chopped</ingredient>
      <ingredient>½ teaspoon ground cinnamon</ingredient>
      <ingredient>¼ teaspoon ground cumin</ingredient>
      <ingredient>⅛ teaspoon red pepper flakes</ingredient>
      <ingredient>⅛ teaspoon ground black pepper</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="627">
    <title>Anzac Biscuits I</title>
    <ingredients>
      <ingredient>2 cups plain (non-self raising) flour</ingredient>
      <ingredient>1 cup white or brown sugar</ingredient>
      <ingredient>2 cups rolled or instant oats</ingredient>
      <ingredient>1 cup desiccated coconut flakes</ingredient>
      <ingredient>4 tablespoons golden syrup, corn syrup, or honey</ingredient>
      <ingredient>225 grams butter or margarine</ingredient>
      <ingredient>1 teaspoon baking soda</ingredient>
      <ingredient>2 tablespoons of water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="628">
    <title>Black-Eyed Peas and Kale</title>
    <ingredients>
      <ingredient>1 tbsp olive oil</ingredient>
      <ingredient>2 cloves garlic, chopped</ingredient>
      <ingredient>1 medium onion, chopped</ingredient>
      <ingredient>1 can (15 oz) diced tomatoes, undrained</ingredient>
      <ingredient>1 can (15 oz) black-eyed peas, drained</ingredient>
      <ingredient>¼–½ tsp cayenne pepper</ingredient>
      <ingredient>1 bay leaf</ingredient>
      <ingredient>1 package (10 oz) frozen kale, thawed</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="629">
    <title>Bean and Bacon Bake</title>
    <ingredients>
      <ingredient>1 ea. (10–12 oz / 280–340 g) medium potato</ingredient>
      <ingredient>6 strips bacon, cooked until crisp, or microwave ready fully cooked bacon</ingredient>
      <ingredient>1 can (28 oz / 790 g) green beans</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon onion powder</ingredient>
      <ingredient>⅛ cup (15 g / 0.53 oz) sliced almonds</ingredient>
    </ingredients>
  </recipe>
  <recipe id="630">
    <title>Asparagus with Sesame Seeds and Soy Sauce</title>
    <ingredients>
      <ingredient>20–32 asparagus spears, preferably thin</ingredient>
      <ingredient>2 tbsp (30 ml) soy sauce</ingredient>
      <ingredient>1 tbsp (15 ml) sesame seed oil</ingredient>
      <ingredient>2 tbsp (30 ml) sesame seed (If available, use Gomasio instead, and omit the salt)</ingredient>
      <ingredient>Kosher salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="631">
    <title>Zereshk Palau (Iranian Rice with Barberries) I</title>
    <ingredients>
      <ingredient>1 package of dried barberries</ingredient>
      <ingredient>Vegetable oil</ingredient>
      <ingredient>1 onion, chopped</ingredient>
      <ingredient>1 tsp sugar</ingredient>
      <ingredient>2 cups basmati rice</ingredient>
      <ingredient>Cooked, diced chicken</ingredient>
      <ingredient>1 dash of salt</ingredient>
      <ingredient>A few threads of saffron</ingredient>
    </ingredients>
  </recipe>
  <recipe id="632">
    <title>Pumpkin Bread II</title>
    <ingredients>
      <ingredient>4 eggs</ingredient>
      <ingredient>1 cups canola oil</ingredient>
      <ingredient>1 can (15 ounces) pumpkin purée</ingredient>
      <ingredient>3 cups white granulated sugar</ingredient>
      <ingredient>3½ cups flour</ingredient>
      <ingredient>1½ teaspoons baking soda</ingredient>
      <ingredient>2 teaspoons salt</ingredient>
      <ingredient>2 teaspoons ground allspice</ingredient>
      <ingredient>2 teaspoons ground cinnamon</ingredient>
      <ingredient>1½ teaspoons nutmeg</ingredient>
      <ingredient>2 tablespoon raw pumpkin seeds, for garnish</ingredient>
    </ingredients>
  </recipe>
  <recipe id="633">
    <title>Bread with Tomato Sauce (Pappa al Pomodoro)</title>
    <ingredients>
      <ingredient>½ loaf dry bread</ingredient>
      <ingredient>750 ml puréed tomato</ingredient>
      <ingredient>1–2 garlic cloves, crushed and finely chopped</ingredient>
      <ingredient>Oil</ingredient>
      <ingredient>1 handful of well-ripped basil leaves</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="634">
    <title>Chocolate Mousse (Vegan)</title>
    <ingredients>
      <ingredient>Avocado(s)</ingredient>
      <ingredient>Cocoa powder</ingredient>
      <ingredient>Agave syrup</ingredient>
    </ingredients>
  </recipe>
  <recipe id="635">
    <title>Romanian Roasted Eggplant Spread II</title>
    <ingredients>
      <ingredient>2 ea. (1–1&amp;frac12; pounds) medium-large eggplant (any variety)</ingredient>
      <ingredient>½ large or 1 medium onion, finely diced or grated</ingredient>
      <ingredient>3 tablespoons sunflower oil</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>1–2 tablespoons mayonnaise (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="636">
    <title>Prickly Pear Soda</title>
    <ingredients>
      <ingredient>3 prickly pears</ingredient>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>½ cup (120 ml) agave nectar</ingredient>
      <ingredient>Carbonated water as needed (see note)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="637">
    <title>Chocolate Icing</title>
    <ingredients>
      <ingredient>¼ pound (110 g) sweet chocolate</ingredient>
      <ingredient>2 tablespoons cream</ingredient>
      <ingredient>sifted confectioner's sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="638">
    <title>Crushed Tomato Sauce</title>
    <ingredients>
      <ingredient>¼ cups olive oil</ingredient>
      <ingredient>½ onion, or an equal amount of shallots</ingredient>
      <ingredient>3 cloves of garlic, minced</ingredient>
      <ingredient>1 can (28 ounces) crushed tomatoes (Cento brand is best)</ingredient>
      <ingredient>5–6 leaves basil, julienned or minced</ingredient>
      <ingredient>1 tsp salt</ingredient>
      <ingredient>Several cranks of ground black pepper</ingredient>
      <ingredient>1 tbsp Italian seasoning (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="639">
    <title>Applesauce Cake</title>
    <ingredients>
      <ingredient>½ cup (1 stick/125 g/4.4. oz) butter, plus extra for greasing</ingredient>
      <ingredient>1 cup () white sugar</ingredient>
      <ingredient>1½ cups () raisins</ingredient>
      <ingredient>1¾ cups () all-purpose flour</ingredient>
      <ingredient>½ teaspoon ground cloves</ingredient>
      <ingredient>½ teaspoon ground allspice</ingredient>
      <ingredient>½ teaspoon ground cinnamon</ingredient>
      <ingredient>½ cup () ground almonds</ingredient>
      <ingredient>1 teaspoon baking soda</ingredient>
      <ingredient>1 tablespoon hot water</ingredient>
      <ingredient>1 cup () unsweetened applesauce</ingredient>
    </ingredients>
  </recipe>
  <recipe id="640">
    <title>Sarsaparilla Soda</title>
    <ingredients>
      <ingredient>½ ea. cinnamon stick</ingredient>
      <ingredient>¼ tsp (1.25 ml) wintergreen leaves</ingredient>
      <ingredient>1 tsp (5 ml) vanilla extract</ingredient>
      <ingredient>1 tsp (5 ml) allspice</ingredient>
      <ingredient>1 tsp (5 ml) coriander seed</ingredient>
      <ingredient>2 tbsp (30 ml) lime juice</ingredient>
      <ingredient>2 tbsp (30 ml) molasses</ingredient>
      <ingredient>4 tbsp sarsaparilla root</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>Carbonated water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="641">
    <title>Mozzarella Tuna Melts</title>
    <ingredients>
      <ingredient>1 can (6 ounces) water-packed tuna, drained and flaked</ingredient>
      <ingredient>¼ cup finely-chopped celery</ingredient>
      <ingredient>¼ cup finely-chopped onion</ingredient>
      <ingredient>¼ cup mayonnaise</ingredient>
      <ingredient>4 hamburger buns, split</ingredient>
      <ingredient>4 mozzarella cheese slices</ingredient>
      <ingredient>4 tomato slices</ingredient>
      <ingredient>4 lettuce leaves</ingredient>
    </ingredients>
  </recipe>
  <recipe id="642">
    <title>Grilled Peanut Butter Sandwiches</title>
    <ingredients>
      <ingredient>2 tablespoons peanut butter</ingredient>
      <ingredient>2 slices white bread</ingredient>
      <ingredient>Butter or margarine</ingredient>
    </ingredients>
  </recipe>
  <recipe id="643">
    <title>Shepherd's Pie I</title>
    <ingredients>
      <ingredient>30 g (1 oz) lard (optional)</ingredient>
      <ingredient>1 lb (450 g) minced or ground lamb or beef</ingredient>
      <ingredient>3 lb (1.3 kg) powdery old potatoes, such as King Edwards</ingredient>
      <ingredient>1 large or 2 small onions</ingredient>
      <ingredient>2 tbsp flour</ingredient>
      <ingredient>2 cups (300 ml) beef stock (alternatively, bouillon cubes can be used, or gravy powder, if the flour is omitted)</ingredient>
      <ingredient>Cheese, grated (optional)</ingredient>
      <ingredient>1 handful of mixed vegetables such as sweetcorn or carrots (optional)</ingredient>
      <ingredient>Mixed herbs</ingredient>
      <ingredient>Milk</ingredient>
      <ingredient>Butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="644">
    <title>Simple Spaghetti</title>
    <ingredients>
      <ingredient>2.25 L (10 cups) water</ingredient>
      <ingredient>8 oz (224 g) spaghetti</ingredient>
      <ingredient>2.5 cups (24 oz) pasta sauce (optional but recommended)</ingredient>
      <ingredient>Salt (optional but recommended)</ingredient>
      <ingredient>Vegetable oil (optional but recommended)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="645">
    <title>Potato Omelet</title>
    <ingredients>
      <ingredient>5 eggs</ingredient>
      <ingredient>1 teaspoon white granulated sugar</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>¼ teaspoon pepper</ingredient>
      <ingredient>½ cup (125 ml) milk</ingredient>
      <ingredient>1–2 tablespoons of butter or margarine (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="646">
    <title>Potato Gratin</title>
    <ingredients>
      <ingredient>5 medium sized waxy potatoes, peeled or unpeeled</ingredient>
      <ingredient>4 cloves of garlic, chopped (smoked garlic is good for this dish if you can get it)</ingredient>
      <ingredient>½ pint reduced fat crème fraîche, single cream, or a mixture of semi-skimmed milk and crème fraîche</ingredient>
      <ingredient>3 oz good quality Gruyère, Challerhocker, or Emmentaler cheese, freshly grated.</ingredient>
      <ingredient>1 lemon</ingredient>
      <ingredient>Salt (such as sea salt) and pepper</ingredient>
      <ingredient>Fried pancetta, bacon cubes, or other cooked pork (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="647">
    <title>20-Minute Beef Stroganoff</title>
    <ingredients>
      <ingredient>wide egg noodles (figures are for yolk-free noodles)</ingredient>
      <ingredient>1 teaspoon olive oil</ingredient>
      <ingredient>1 package () sliced mushrooms</ingredient>
      <ingredient>1 large (1 cup/) coarsely-chopped onion</ingredient>
      <ingredient>1 package () prepared beef tips with gravy</ingredient>
      <ingredient>¼ cup () skim milk</ingredient>
      <ingredient>1 can () condensed cream of mushroom soup (figures are for fat-free)</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>1 teaspoon bottled minced garlic</ingredient>
      <ingredient>¼ teaspoon (or more to taste) mild or hot paprika</ingredient>
      <ingredient>½ cup () sour cream (figures are for reduced-fat)</ingredient>
      <ingredient>¼ cup () finely-chopped fresh parsley</ingredient>
    </ingredients>
  </recipe>
  <recipe id="648">
    <title>Holiday Soda</title>
    <ingredients>
      <ingredient>½ cup (120 ml) edible pine needles (preferably Douglas fir)</ingredient>
      <ingredient>Peel from 3 clementine oranges (or a similar easy-to-peel variety such as tangerines)</ingredient>
      <ingredient>1 cup (240 ml) white sugar</ingredient>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>2 cinnamon sticks</ingredient>
      <ingredient>4 cloves</ingredient>
      <ingredient>2 tbsp (30 ml) cardamom pods</ingredient>
    </ingredients>
  </recipe>
  <recipe id="649">
    <title>Tater Tot Casserole</title>
    <ingredients>
      <ingredient>1–2 pounds (0.45–0.91 kg) ground beef</ingredient>
      <ingredient>1 can cream of mushroom soup or cream of chicken soup</ingredient>
      <ingredient>½ bag of tater tots (approximately)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="650">
    <title>Hot Peach Drink</title>
    <ingredients>
      <ingredient>1 bottle (40 ounces) pure peach drink</ingredient>
      <ingredient>¼ cup packed brown sugar</ingredient>
      <ingredient>2 cinnamon sticks</ingredient>
      <ingredient>½ cup peach schnapps (optional)</ingredient>
      <ingredient>Cinnamon sticks for garnish (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="651">
    <title>Orange Sherbet Smoothie</title>
    <ingredients>
      <ingredient>2 large scoops of orange sherbet</ingredient>
      <ingredient>1 large scoop of vanilla ice cream</ingredient>
      <ingredient>6 ounces (170 g) Dr. Pepper (or equivalent) soda</ingredient>
      <ingredient>1 large squeeze of chocolate syrup</ingredient>
      <ingredient>Dash of lime juice</ingredient>
      <ingredient>1 pinch of salt (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="652">
    <title>Lemon-Lime Soda I</title>
    <ingredients>
      <ingredient>2 whole lemons, washed</ingredient>
      <ingredient>4 whole limes, washed</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
      <ingredient>4 tsp (20 ml) lime juice</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="653">
    <title>Peanut Brittle</title>
    <ingredients>
      <ingredient>1 cup granulated white sugar</ingredient>
      <ingredient>½ cup light corn syrup</ingredient>
      <ingredient>¼ teaspoon salt (omit if using salted peanuts)</ingredient>
      <ingredient>¼ cup water</ingredient>
      <ingredient>1 cup shelled peanuts—raw, preferably blanched (skinless)</ingredient>
      <ingredient>2 tablespoons butter, softened</ingredient>
      <ingredient>1 teaspoon vanilla extract (optional)</ingredient>
      <ingredient>1 teaspoon baking soda (optional, see notes, below).</ingredient>
    </ingredients>
  </recipe>
  <recipe id="654">
    <title>Sylheti Rice Pudding</title>
    <ingredients>
      <ingredient>1 cup rice</ingredient>
      <ingredient>1 cup milk (optional)</ingredient>
      <ingredient>1 cup sugar</ingredient>
      <ingredient>1 teaspoon cardamom powder</ingredient>
      <ingredient>½ cup coconut cubes</ingredient>
      <ingredient>¼ cup raisins</ingredient>
      <ingredient>Ghee for greasing</ingredient>
    </ingredients>
  </recipe>
  <recipe id="655">
    <title>Pumpkin Pie II</title>
    <ingredients>
      <ingredient>¾ cup (180 g) granulated sugar</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>1 teaspoon ground cinnamon</ingredient>
      <ingredient>½ teaspoon ground ginger</ingredient>
      <ingredient>¼ teaspoon ground cloves</ingredient>
      <ingredient>2 large eggs</ingredient>
      <ingredient>1 can (15 oz / 425 g) pumpkin</ingredient>
      <ingredient>1 can (12 fl oz / 350 ml) evaporated milk</ingredient>
      <ingredient>1 unbaked 9-inch pie shell</ingredient>
      <ingredient>Whipped cream</ingredient>
    </ingredients>
  </recipe>
  <recipe id="656">
    <title>Rhubarb and Custard Bread Pudding</title>
    <ingredients>
      <ingredient>½ cup (125 ml/4.2 fl oz) water</ingredient>
      <ingredient>⅔ cup (150 g/5.3 oz) superfine sugar, plus 1 tablespoon</ingredient>
      <ingredient>rhubarb, trimmed and chopped into pieces</ingredient>
      <ingredient>2½ cups (625 ml/1.32 pints) milk</ingredient>
      <ingredient>⅓ cup plus 1 tablespoon () heavy cream, plus extra to serve (optional)</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>4 tablespoons custard powder</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>⅔ stick () butter</ingredient>
      <ingredient>10 slices thick-sliced white sandwich bread, crusts removed and cut into triangles</ingredient>
      <ingredient>2 teaspoons powdered sugar, to serve</ingredient>
    </ingredients>
  </recipe>
  <recipe id="657">
    <title>Indian Hard Tack (Baati)</title>
    <ingredients>
      <ingredient>1 pound (450 g) wheat flour</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>3 tablespoons oil</ingredient>
      <ingredient>Water</ingredient>
      <ingredient>1 ½ teaspoons ghee (for serving)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="658">
    <title>Ofe Owerri</title>
    <ingredients>
      <ingredient>1 kg assorted meat (beef, goat, cow tripe, etc.)</ingredient>
      <ingredient>4–6 seasoning cubes</ingredient>
      <ingredient>3–4 cups water</ingredient>
      <ingredient>500 g dryfish, smoked fish, or stockfish</ingredient>
      <ingredient>1 cup cocoyam paste</ingredient>
      <ingredient>1 cup palm oil</ingredient>
      <ingredient>3 tablespoons ground crayfish</ingredient>
      <ingredient>2 tablespoons ogiri (fermented melon seed paste)</ingredient>
      <ingredient>Fresh bell pepper or chile pepper</ingredient>
      <ingredient>1 cup okazi or uziza leaves, thinly sliced</ingredient>
      <ingredient>2 cups ugu leaves, chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="659">
    <title>Banana Cream II</title>
    <ingredients>
      <ingredient>2 oz (57 g / ½ cup) cornstarch</ingredient>
      <ingredient>1 quart (950 ml / 4 cups) milk</ingredient>
      <ingredient>2 oz (57 g / ¼ cup) caster sugar</ingredient>
      <ingredient>2 egg yolks, beaten</ingredient>
      <ingredient>½ teaspoon vanilla extract</ingredient>
      <ingredient>2 bananas, thinly sliced</ingredient>
    </ingredients>
  </recipe>
  <recipe id="660">
    <title>Malai Mixed Vegetable Curry</title>
    <ingredients>
      <ingredient>3 green capsicums (bell peppers)</ingredient>
      <ingredient>1 each orange, yellow, and red capsicum</ingredient>
      <ingredient>1 cup paneer cubes</ingredient>
      <ingredient>Cashew nuts</ingredient>
      <ingredient>4 large tomatoes</ingredient>
      <ingredient>1 cup chopped carrot</ingredient>
      <ingredient>1 cup peas</ingredient>
      <ingredient>3–4 green chillies (depending on spice requirement), finely chopped</ingredient>
      <ingredient>Dried parsley and cilantro</ingredient>
      <ingredient>1 Tbsp butter or oil</ingredient>
      <ingredient>Garam masala</ingredient>
      <ingredient>Red chilli powder</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Turmeric</ingredient>
      <ingredient>1 quart whipping cream</ingredient>
      <ingredient>1 Tbsp sour cream</ingredient>
      <ingredient>Cilantro for garnishing</ingredient>
    </ingredients>
  </recipe>
  <recipe id="661">
    <title>Cola IV</title>
    <ingredients>
      <ingredient>1 drop coriander oil</ingredient>
      <ingredient>1 drop fenchol (optional, hard to find)</ingredient>
      <ingredient>2 drops orange oil</ingredient>
      <ingredient>4 drops nutmeg oil</ingredient>
      <ingredient>7 drops cassia oil</ingredient>
      <ingredient>12 drops tea tree oil (optional, read important warning below)</ingredient>
      <ingredient>61 drops lime oil</ingredient>
      <ingredient>76 drops lemon oil</ingredient>
      <ingredient>50 ml 150+ proof unflavored spirit or a mixture of 25 ml water with 25 ml gum arabic</ingredient>
      <ingredient>0.08 g wine tannins</ingredient>
      <ingredient>0.0965 g caffeine (optional)</ingredient>
      <ingredient>0.1 ml or 2 drops vanilla extract</ingredient>
      <ingredient>0.1 ml or 2 drops 5% vinegar</ingredient>
      <ingredient>0.45 ml or 9 drops 85% phosphoric acid</ingredient>
      <ingredient>1.75 g glycerin</ingredient>
      <ingredient>3.2 ml or 64 drops caramel color</ingredient>
      <ingredient>10 ml water</ingredient>
      <ingredient>½ cup (120 ml) white sugar</ingredient>
      <ingredient>½ cup (120 ml) water</ingredient>
      <ingredient>Carbonated water, as needed</ingredient>
    </ingredients>
  </recipe>
  <recipe id="662">
    <title>Raspberry Vinegar</title>
    <ingredients>
      <ingredient>4 pounds raspberries</ingredient>
      <ingredient>2 cups vinegar</ingredient>
      <ingredient>Sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="663">
    <title>Pesto I</title>
    <ingredients>
      <ingredient>4 oz (100 g) fresh basil</ingredient>
      <ingredient>About 8 oz (200 g) extra virgin olive oil</ingredient>
      <ingredient>⅓ cup freshly grated Pecorino Romano or Parmigiano-Reggiano cheese or a 1:1 mixture.</ingredient>
      <ingredient>¼ cup pine nuts or nut of choice (optional)</ingredient>
      <ingredient>4 cloves garlic</ingredient>
      <ingredient>Freshly ground salt and pepper (to taste)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="664">
    <title>Chanterelle Goulash</title>
    <ingredients>
      <ingredient>800 g chanterelle mushrooms</ingredient>
      <ingredient>100 g onions</ingredient>
      <ingredient>60 g butter or oil</ingredient>
      <ingredient>125 g sour cream</ingredient>
      <ingredient>10 g paprika powder</ingredient>
      <ingredient>3–4 tbsp white wine vinegar</ingredient>
      <ingredient>1 tsp flour</ingredient>
      <ingredient>1 tbsp parsley</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="665">
    <title>Pecan Pie</title>
    <ingredients>
      <ingredient>2 cups (240 grams) pastry (or all-purpose) flour</ingredient>
      <ingredient>1 teaspoon (6 grams) salt</ingredient>
      <ingredient>2 teaspoons (8 grams) sugar</ingredient>
      <ingredient>cup (115 grams) unsalted butter</ingredient>
      <ingredient>cup (50 grams) Crisco vegetable shortening (or lard)</ingredient>
      <ingredient>cup (115 milliliters) very cold water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="666">
    <title>Kedgeree (Rice and Smoked Fish)</title>
    <ingredients>
      <ingredient>1–2 cups Basmati or long-grain white rice (see notes)</ingredient>
      <ingredient>2–4 cups decent quality low-sodium chicken stock</ingredient>
      <ingredient>1 bay leaf</ingredient>
      <ingredient>500 g (1 lb) smoked haddock</ingredient>
      <ingredient>3 medium shallots or 1 medium onion, chopped fairly fine</ingredient>
      <ingredient>Liberal amounts of unsalted butter</ingredient>
      <ingredient>As much garlic as you can handle, minced or put through a garlic press</ingredient>
      <ingredient>6 hard boiled eggs, chopped fairly fine</ingredient>
      <ingredient>At least 3 tsp of prepared English mustard (1&amp;frac12; tsp of dry mustard)</ingredient>
      <ingredient>Enough finely-chopped parsley or cilantro to add interest and colour</ingredient>
      <ingredient>Fresh-ground pepper</ingredient>
      <ingredient>Curry powder (optional)</ingredient>
      <ingredient>Heavy cream</ingredient>
      <ingredient>Salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="667">
    <title>Affogato</title>
    <ingredients>
      <ingredient>1 scoop gelato, typically vanilla</ingredient>
      <ingredient>1–2 shots espresso, or one long pull shot</ingredient>
    </ingredients>
  </recipe>
  <recipe id="668">
    <title>Semmelknoedel (Bavarian Bread Dumplings)</title>
    <ingredients>
      <ingredient>5 tbsp oil</ingredient>
      <ingredient>2 onions, chopped</ingredient>
      <ingredient>10 white bread rolls, cut into small cubes</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>~3 cups milk</ingredient>
      <ingredient>1 bunch of parsley, washed and chopped</ingredient>
      <ingredient>~7 tbsp flour</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 pinch white pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="669">
    <title>Steak and Ale Pie</title>
    <ingredients>
      <ingredient>900 g (2 lb) good beef stewing steak, at room temperature</ingredient>
      <ingredient>Vegetable oil</ingredient>
      <ingredient>1 medium onion, peeled and diced</ingredient>
      <ingredient>1 tbsp (15 ml) plain flour</ingredient>
      <ingredient>Worcestershire sauce</ingredient>
      <ingredient>1 handful fresh thyme, marjoram and chopped parsley</ingredient>
      <ingredient>1 tsp (5 ml) English mustard</ingredient>
      <ingredient>1 bay leaf</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Cracked black pepper</ingredient>
      <ingredient>150 ml (5.1 US oz) beef stock</ingredient>
      <ingredient>125 ml (4.2 US oz) ale</ingredient>
      <ingredient>puff pastry</ingredient>
    </ingredients>
  </recipe>
  <recipe id="670">
    <title>Eierpunsch (German Egg Punch)</title>
    <ingredients>
      <ingredient>1 bottle (750 ml) white wine</ingredient>
      <ingredient>4 eggs (or 8 egg yolks)</ingredient>
      <ingredient>5 tablespoons of sugar</ingredient>
      <ingredient>1 packet of vanilla sugar (or 2 tsp sugar plus 1 tsp vanilla extract)</ingredient>
      <ingredient>1 pinch of cinnamon</ingredient>
      <ingredient>4 whole cloves</ingredient>
      <ingredient>250 ml strong brewed tea, cooled</ingredient>
      <ingredient>Lemon or lemon juice</ingredient>
      <ingredient>50 ml dark rum (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="671">
    <title>Watalappam (Sri Lankan Coconut Custard)</title>
    <ingredients>
      <ingredient>2 cups thick coconut milk</ingredient>
      <ingredient>½ lb brown sugar (or jaggery)</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>1 pinch of ground cardamom (optional)</ingredient>
      <ingredient>3 cloves (optional)</ingredient>
      <ingredient>12 cashews</ingredient>
    </ingredients>
  </recipe>
  <recipe id="672">
    <title>Honey-Peppered Salmon</title>
    <ingredients>
      <ingredient>¼ cup olive oil</ingredient>
      <ingredient>1 tablespoon honey</ingredient>
      <ingredient>2 tablespoons Dijon mustard</ingredient>
      <ingredient>3 cloves garlic, minced</ingredient>
      <ingredient>2 teaspoon cayenne</ingredient>
      <ingredient>½ teaspoon ground coriander</ingredient>
      <ingredient>2 tablespoons fresh lemon juice</ingredient>
      <ingredient>salt, to taste</ingredient>
      <ingredient>4 (6-ounce) (170 g) center-cut salmon fillets</ingredient>
    </ingredients>
  </recipe>
  <recipe id="673">
    <title>Risotto alla Milanese</title>
    <ingredients>
      <ingredient>¼ tsp saffron threads</ingredient>
      <ingredient>3½–4 cups chicken broth</ingredient>
      <ingredient>7 tbsp butter or margarine, divided</ingredient>
      <ingredient>1 large onion, chopped</ingredient>
      <ingredient>1½ cups uncooked risotto rice</ingredient>
      <ingredient>½ cup dry white wine</ingredient>
      <ingredient>½ tsp salt</ingredient>
      <ingredient>Dash pepper</ingredient>
      <ingredient>¼ cup freshly-grated Parmesan cheese</ingredient>
      <ingredient>Chopped fresh parsley, fresh parsley sprig, and tomato slices for garnish (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="674">
    <title>Hilda Rolls</title>
    <ingredients>
      <ingredient>300 g all-purpose flour, sifted</ingredient>
      <ingredient>110 g white granulated sugar</ingredient>
      <ingredient>1 package vanilla sugar</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>150 g butter</ingredient>
      <ingredient>125 g powdered sugar</ingredient>
      <ingredient>2 spoons water</ingredient>
      <ingredient>2 tablespoons jam</ingredient>
    </ingredients>
  </recipe>
  <recipe id="675">
    <title>Penne with Hearty Meat Sauce</title>
    <ingredients>
      <ingredient>1 package (20 ounces) Italian sausage</ingredient>
      <ingredient>1 can (26½ ounces) meat-flavored spaghetti sauce</ingredient>
      <ingredient>1 can (6 ounces) tomato paste</ingredient>
      <ingredient>½ cup hot water</ingredient>
      <ingredient>8 ounces dry penne pasta, cooked according to package directions</ingredient>
      <ingredient>2 tablespoons shredded Parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="676">
    <title>Lemon Chicken Pasta</title>
    <ingredients>
      <ingredient>12 ounces (340 g) boneless skinless chicken breasts, cut into ½-inch (1 cm) thick slices</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>Oregano to taste</ingredient>
      <ingredient>About ½ cups flour</ingredient>
      <ingredient>2 tablespoon olive oil</ingredient>
      <ingredient>2 ¼-inch (0.5 cm) thick lemon slices</ingredient>
      <ingredient>2 artichoke hearts, cut into quarters (canned is fine)</ingredient>
      <ingredient>½ cup (120 g) oil-packed sun-dried tomatoes, drained</ingredient>
      <ingredient>4 garlic cloves, peeled</ingredient>
      <ingredient>½ teaspoon capers</ingredient>
      <ingredient>1 pinch crushed red pepper flakes</ingredient>
      <ingredient>½ cup (120 ml) dry white wine</ingredient>
      <ingredient>3 ounces (¼ cup plus 2 tablespoons / 90 g) heavy cream</ingredient>
      <ingredient>1 cup (240 g) loosely-packed fresh spinach</ingredient>
      <ingredient>1 pinch fresh rosemary</ingredient>
      <ingredient>½ pound (225 g) linguine, cooked al dente and drained</ingredient>
    </ingredients>
  </recipe>
  <recipe id="677">
    <title>Cuban Picadillo</title>
    <ingredients>
      <ingredient>2 pounds ground beef</ingredient>
      <ingredient>¼ cup olive oil, divided</ingredient>
      <ingredient>1 cup diced Oso Sweet onions</ingredient>
      <ingredient>1 green pepper, diced</ingredient>
      <ingredient>1 tablespoon chopped garlic</ingredient>
      <ingredient>1 can (15 ounces) tomato sauce</ingredient>
      <ingredient>2 teaspoons ground cumin</ingredient>
      <ingredient>2 teaspoons dried oregano</ingredient>
      <ingredient>½ cup raisins</ingredient>
      <ingredient>½ cup chopped pimento-stuffed green olives</ingredient>
      <ingredient>2 tablespoons red wine vinegar</ingredient>
      <ingredient>Salt and fresh ground black pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="678">
    <title>Tamina (Algerian Semolina Honey Dessert)</title>
    <ingredients>
      <ingredient>500 g semolina (medium-grind)</ingredient>
      <ingredient>250 g melted butter</ingredient>
      <ingredient>250 g honey</ingredient>
      <ingredient>1 tbsp orange blossom water (mazhar)</ingredient>
      <ingredient>Ground cinnamon (for decoration)</ingredient>
      <ingredient>Dragées or almonds (for final decoration)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="679">
    <title>Potato Meat Loaf</title>
    <ingredients>
      <ingredient>4 medium potatoes, sliced</ingredient>
      <ingredient>1 onion, sliced</ingredient>
      <ingredient>½ pound ground beef</ingredient>
      <ingredient>½ pound bulk sausage</ingredient>
      <ingredient>1 egg, beaten</ingredient>
      <ingredient>6 soda crackers, crumbled</ingredient>
      <ingredient>1 teaspoon chili powder</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>¼ teaspoon pepper</ingredient>
      <ingredient>~1 can cheddar cheese soup</ingredient>
    </ingredients>
  </recipe>
  <recipe id="680">
    <title>Coconut Biscuits</title>
    <ingredients>
      <ingredient>1¼ cups (280 g/9.9 oz) caster sugar</ingredient>
      <ingredient>2 egg whites</ingredient>
      <ingredient>2½ cups () desiccated coconut</ingredient>
    </ingredients>
  </recipe>
  <recipe id="681">
    <title>Ambrosia Fruit Salad</title>
    <ingredients>
      <ingredient>4 cups of mandarin oranges, drained</ingredient>
      <ingredient>2 cans of pineapple, drained</ingredient>
      <ingredient>2 cups of grapes</ingredient>
      <ingredient>3 cups whipped cream</ingredient>
      <ingredient>1 cup sour cream</ingredient>
      <ingredient>6–8 cups miniature marshmallows</ingredient>
    </ingredients>
  </recipe>
  <recipe id="682">
    <title>Crispy Gingerbread Cookies</title>
    <ingredients>
      <ingredient>⅔ cup (~160 g) packed light brown sugar</ingredient>
      <ingredient>⅔ cup (~160 g) molasses</ingredient>
      <ingredient>1 teaspoon ginger</ingredient>
      <ingredient>1 teaspoon cinnamon</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>1 ½ teaspoon (½ tablespoon) baking soda</ingredient>
      <ingredient>⅔ cup (~160 g) butter</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>4 cups (1 quart/ 500g) flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="683">
    <title>Peach and Tomato Gazpacho</title>
    <ingredients>
      <ingredient>4 cups (946 ml / 1.5 lb / 630 g) tomatoes</ingredient>
      <ingredient>2 cups (473 ml / 1 lb / 454 g) pitted peaches</ingredient>
      <ingredient>¼ cup (59 ml) crushed ice</ingredient>
      <ingredient>2 Tbsp (30 ml) chopped shallot</ingredient>
      <ingredient>2 Tbsp (30 ml) olive oil</ingredient>
      <ingredient>1½ tsp (22 ml) white-wine vinegar</ingredient>
      <ingredient>1 Tbsp (15 ml / 8 sprigs) chopped fresh tarragon</ingredient>
      <ingredient>1 t&lt;nowiki/&gt;sp salt</ingredient>
      <ingredient>½ tsp black pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="684">
    <title>Chocolate Chip Cookies (Vegan)</title>
    <ingredients>
      <ingredient>½ cup non-dairy shortening</ingredient>
      <ingredient>½ cup non-dairy margarine</ingredient>
      <ingredient>1 cup brown sugar</ingredient>
      <ingredient>½ banana</ingredient>
      <ingredient>8–12 oz vegan chocolate chips</ingredient>
      <ingredient>2 tsp (5 ml) baking powder</ingredient>
      <ingredient>1 tsp (5 ml) salt</ingredient>
      <ingredient>2 cups flour (whole wheat pastry flour recommended but all-purpose white also works)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="685">
    <title>Chocolate Chip Cookies IV</title>
    <ingredients>
      <ingredient>½ cup (100 g / 3.5 oz) granulated sugar</ingredient>
      <ingredient>¾ cup (140 g / 5 oz) light brown sugar, packed</ingredient>
      <ingredient>1 teaspoon kosher salt</ingredient>
      <ingredient>½ cup (1 stick / 125 g / 4.5 oz) unsalted butter, melted</ingredient>
      <ingredient>1 standard egg</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>1¼ cups (175 g / 6 oz) all-purpose flour</ingredient>
      <ingredient>½ teaspoon baking soda</ingredient>
      <ingredient>4 oz (115 g) milk or semi-sweet chocolate chunks</ingredient>
      <ingredient>4 oz (115 g) dark chocolate chunks</ingredient>
    </ingredients>
  </recipe>
  <recipe id="686">
    <title>Spicy Cheddar Dip with Olives</title>
    <ingredients>
      <ingredient>1 package (6 ea.) 6-inch (15 cm) pita pockets</ingredient>
      <ingredient>8 oz (225 g) sharp cheddar cheese, shredded or diced very small</ingredient>
      <ingredient>1 cup mayonnaise</ingredient>
      <ingredient>3 oz (80 g ) black olives, sliced into rings</ingredient>
      <ingredient>4 oz (110 g) canned diced green chiles</ingredient>
      <ingredient>1 small tomato, diced</ingredient>
      <ingredient>2 green onions, cut into ¼-inch pieces</ingredient>
      <ingredient>2 tbsp garlic powder, or to taste</ingredient>
      <ingredient>2 tbsp hot sauce, or to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="687">
    <title>Lamb Sausages and Grilled Potatoes</title>
    <ingredients>
      <ingredient>12 small potatoes or 10 medium sized ones weighing approximately 971g</ingredient>
      <ingredient>30 ml olive oil, for potatoes</ingredient>
      <ingredient>3 ml iodised salt</ingredient>
      <ingredient>15 ml olive oil, for frying</ingredient>
      <ingredient>20 g butter</ingredient>
      <ingredient>8 lamb sausages</ingredient>
      <ingredient>12 cherry tomatoes</ingredient>
      <ingredient>200 g Romaine lettuce, washed and cut into smaller pieces</ingredient>
    </ingredients>
  </recipe>
  <recipe id="688">
    <title>Roast Butternut, Biltong and Brown Rice Salad</title>
    <ingredients>
      <ingredient>1 ⅓ cups uncooked brown rice</ingredient>
      <ingredient>1 small butternut squash, peeled and chopped</ingredient>
      <ingredient>3 tbsp olive oil</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Ground pepper</ingredient>
      <ingredient>½ cup finely sliced biltong</ingredient>
      <ingredient>3 tbsp onion roasted seeds (or plain roasted seeds)</ingredient>
      <ingredient>1 cup cubed or ribboned cucumber</ingredient>
      <ingredient>2 tbsp fresh chopped parsley or mint</ingredient>
      <ingredient>100 g feta cheese (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="689">
    <title>Sailor's Sauce (Hartshorne)</title>
    <ingredients>
      <ingredient>1 poultry liver</ingredient>
      <ingredient>3 shallots</ingredient>
      <ingredient>2 truffles or other mushrooms</ingredient>
      <ingredient>3 tbsp oil</ingredient>
      <ingredient>3 tbsp gravy</ingredient>
      <ingredient>175 ml white wine</ingredient>
      <ingredient>1 tsp salt</ingredient>
      <ingredient>1 tsp pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="690">
    <title>Shepherd's Pie III</title>
    <ingredients>
      <ingredient>100 g minced lamb</ingredient>
      <ingredient>1 clove of garlic, chopped</ingredient>
      <ingredient>4 large potatoes</ingredient>
      <ingredient>1 carrot</ingredient>
      <ingredient>Some fresh green peas</ingredient>
      <ingredient>Some sweetcorn kernels</ingredient>
      <ingredient>Mixed vegetables</ingredient>
      <ingredient>Small amount of tomato ketchup</ingredient>
      <ingredient>Beef stock cube or gravy</ingredient>
      <ingredient>5 g flour</ingredient>
      <ingredient>10 ml water</ingredient>
      <ingredient>30 ml milk</ingredient>
      <ingredient>30 g butter or margarine</ingredient>
      <ingredient>5 ml olive oil or other cooking oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="691">
    <title>Garlic, Tomato and Cheddar Sandwich</title>
    <ingredients>
      <ingredient>2 slices brown bread</ingredient>
      <ingredient>1 clove garlic</ingredient>
      <ingredient>1 green chili</ingredient>
      <ingredient>1 tomato</ingredient>
      <ingredient>5 long slices extra mature cheddar cheese</ingredient>
      <ingredient>1 tablespoon olive oil</ingredient>
      <ingredient>1 teaspoon lemon juice</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Black pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="692">
    <title>Baked Beans</title>
    <ingredients>
      <ingredient>2 pounds (900 g) Navy, Great Northern, or Pea beans, though black, kidney, or lima beans may be used for a different taste.</ingredient>
      <ingredient>1 pound (450g) bacon, diced</ingredient>
      <ingredient>2 large onions, chopped</ingredient>
      <ingredient>1½ cups brown sugar</ingredient>
      <ingredient>¾ cup molasses</ingredient>
    </ingredients>
  </recipe>
  <recipe id="693">
    <title>Nigerian Rice and Beans Jollof</title>
    <ingredients>
      <ingredient>1 cup dried beans</ingredient>
      <ingredient>2 fresh chiles</ingredient>
      <ingredient>5 medium tomatoes</ingredient>
      <ingredient>1 medium onion, chopped</ingredient>
      <ingredient>2 tablespoons vegetable oil or palm oil</ingredient>
      <ingredient>1 stock cube</ingredient>
      <ingredient>1 teaspoon salt or to taste</ingredient>
      <ingredient>2 cups parboiled rice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="694">
    <title>Apricot Wine</title>
    <ingredients>
      <ingredient>1 pound dried apricots</ingredient>
      <ingredient>4 quarts warm water</ingredient>
      <ingredient>6½ cups white granulated sugar</ingredient>
      <ingredient>2¼ cups brown sugar</ingredient>
      <ingredient>1½ cups raisins</ingredient>
      <ingredient>1 tablespoon ginger</ingredient>
      <ingredient>2 lemons, sliced thin</ingredient>
      <ingredient>2 oranges</ingredient>
      <ingredient>½ yeast cake</ingredient>
    </ingredients>
  </recipe>
  <recipe id="695">
    <title>Ossobuco Alla Milanese</title>
    <ingredients>
      <ingredient>4 slices veal hind shank, about 2.5–4 centimeters (1–1½ inches) thick</ingredient>
      <ingredient>1 medium onion, chopped fine</ingredient>
      <ingredient>3 ribs celery with leaves, chopped fine</ingredient>
      <ingredient>1 medium carrot, chopped fine</ingredient>
      <ingredient>2 cloves garlic, minced</ingredient>
      <ingredient>3 tablespoons butter</ingredient>
      <ingredient>4 tablespoons vegetable oil</ingredient>
      <ingredient>240 ml (1 cup) dry white wine or white vermouth</ingredient>
      <ingredient>About 480 ml (2 cups) meat broth</ingredient>
      <ingredient>3 tablespoons tomato paste</ingredient>
      <ingredient>6 anchovy fillets, mashed</ingredient>
      <ingredient>½ teaspoon dried thyme</ingredient>
      <ingredient>2–3 bay leaves</ingredient>
      <ingredient>2 strips lemon peel</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Fresh ground pepper</ingredient>
      <ingredient>Flour</ingredient>
    </ingredients>
  </recipe>
  <recipe id="696">
    <title>Italian Dressing I</title>
    <ingredients>
      <ingredient>¼ cup drained capers</ingredient>
      <ingredient>1 clove garlic, pressed</ingredient>
      <ingredient>1 shallot, minced</ingredient>
      <ingredient>½ cup olive oil</ingredient>
      <ingredient>½ teaspoon black pepper</ingredient>
      <ingredient>1 small dried red chile, sliced</ingredient>
      <ingredient>½ teaspoon crushed fennel seed</ingredient>
      <ingredient>1 tablespoon white Chianti or dry white wine</ingredient>
      <ingredient>2 tablespoons lemon juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="697">
    <title>Three Sisters Soup</title>
    <ingredients>
      <ingredient>2 cups drained canned white or yellow hominy corn (can be substituted with regular corn)</ingredient>
      <ingredient>2 cups trimmed and snapped fresh green beans</ingredient>
      <ingredient>2 cups peeled and cubed butternut squash</ingredient>
      <ingredient>1½ cups white or yellow potatoes, peeled and diced (for a sweeter variation, you can use sweet potatoes)</ingredient>
      <ingredient>5 cups water</ingredient>
      <ingredient>1½ tablespoons chicken bouillon granules</ingredient>
      <ingredient>2 tablespoons butter, melted</ingredient>
      <ingredient>2 tablespoons all-purpose flour</ingredient>
      <ingredient>¼ teaspoon pepper</ingredient>
      <ingredient>Salt to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="698">
    <title>Pigeon Pea and Fenugreek Curry (Methi Tadka Dal)</title>
    <ingredients>
      <ingredient>½ cup toor dal</ingredient>
      <ingredient>2 cups water</ingredient>
      <ingredient>2 handfuls of methi leaves (only the leaves without the tender stem)</ingredient>
      <ingredient>3 tomatoes</ingredient>
      <ingredient>1 big onion</ingredient>
      <ingredient>1 pinch of turmeric powder</ingredient>
      <ingredient>1–2 green chillis, sliced</ingredient>
      <ingredient>10 whole black peppercorns</ingredient>
      <ingredient>1 small dollop of butter</ingredient>
      <ingredient>1 small piece of ginger (optional)</ingredient>
      <ingredient>2 spoonfuls ghee</ingredient>
      <ingredient>½ small spoon of mustard seeds</ingredient>
      <ingredient>½ small spoon of zheera (cumin)</ingredient>
      <ingredient>2 garlic cloves, sliced</ingredient>
      <ingredient>2 red chillis</ingredient>
      <ingredient>6–8 curry leaves</ingredient>
      <ingredient>1 small tomato, finely chopped</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Chilli powder</ingredient>
      <ingredient>Ground coriander</ingredient>
      <ingredient>Lemon juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="699">
    <title>Chocolate Balls</title>
    <ingredients>
      <ingredient>1 cup (300 g / 11 oz) peanut butter</ingredient>
      <ingredient>1 cup (60 g / 2.1 oz) puffed rice cereal</ingredient>
      <ingredient>2 tablespoons melted butter</ingredient>
      <ingredient>½ cup (50 g / 1.8 oz) chopped nuts</ingredient>
      <ingredient>2 tablespoons vanilla</ingredient>
      <ingredient>1 cup (125 g / 4.4 oz) icing sugar</ingredient>
      <ingredient>1 cup (125 g / 4.4 oz) fine coconut</ingredient>
      <ingredient>1 small bag (50 g / 1.8 oz) semi-sweet chocolate chips</ingredient>
    </ingredients>
  </recipe>
  <recipe id="700">
    <title>Bulgogi</title>
    <ingredients>
      <ingredient>1 lb (450 g) beef suitable for grilling, sliced as thin as possible</ingredient>
      <ingredient>3 green onions, sliced on the bias</ingredient>
      <ingredient>4 button mushrooms (optional), sliced</ingredient>
      <ingredient>½ onion (optional), thinly sliced</ingredient>
      <ingredient>¾ cup soy sauce</ingredient>
      <ingredient>¼ cup white granulated sugar</ingredient>
      <ingredient>¼ cup (4 tbsp) sesame oil</ingredient>
      <ingredient>4 tsp pepper</ingredient>
      <ingredient>1–2 tbsp minced garlic</ingredient>
      <ingredient>1 tbsp mirin (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="701">
    <title>Peanut Chicken Stir-Fry</title>
    <ingredients>
      <ingredient>2 tablespoons butter</ingredient>
      <ingredient>¾ cup celery</ingredient>
      <ingredient>¼ cup onion</ingredient>
      <ingredient>2 cups cooked chicken or turkey</ingredient>
      <ingredient>1 small can (8–10 ounce) mushrooms, drained</ingredient>
      <ingredient>1 tablespoon cornstarch</ingredient>
      <ingredient>3 tablespoons soy sauce</ingredient>
      <ingredient>1 cup clear chicken broth</ingredient>
      <ingredient>1 cup peanuts</ingredient>
      <ingredient>Cooked rice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="702">
    <title>Steamed Artichoke</title>
    <ingredients>
      <ingredient>1 tsp (5 ml) salt</ingredient>
      <ingredient>1 tbsp (15 ml) olive oil</ingredient>
      <ingredient>1 artichoke</ingredient>
      <ingredient>1 lemon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="703">
    <title>Meatloaf IV</title>
    <ingredients>
      <ingredient>2 slices whole-wheat bread, toasted and cubed</ingredient>
      <ingredient>2 beaten eggs</ingredient>
      <ingredient>1 large onion, chopped</ingredient>
      <ingredient>½ cup milk</ingredient>
      <ingredient>½ cup grated Parmesan cheese</ingredient>
      <ingredient>3 tablespoon fresh parsley, finely chopped</ingredient>
      <ingredient>1 tablespoon Dijon mustard</ingredient>
      <ingredient>2 teaspoons Worcestershire sauce</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>¼ teaspoon pepper</ingredient>
      <ingredient>1½ pounds ground beef</ingredient>
      <ingredient>Cooking spray</ingredient>
      <ingredient>½ cup (or more) ketchup</ingredient>
    </ingredients>
  </recipe>
  <recipe id="704">
    <title>Boiled Cucumber and Grated Coconut (Pachadi)</title>
    <ingredients>
      <ingredient>1 cucumber (large variety, with dark green and yellow skin)</ingredient>
      <ingredient>½ cup grated coconut</ingredient>
      <ingredient>1 tsp cumin seeds (jeera)</ingredient>
      <ingredient>1 tsp mustard seeds</ingredient>
      <ingredient>1–2 dried red chillies</ingredient>
      <ingredient>1 tbsp oil</ingredient>
      <ingredient>Salt according to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="705">
    <title>Italian Seasoning</title>
    <ingredients>
      <ingredient>1 bunch (20 g) Basil</ingredient>
      <ingredient>2 tablespoons Garlic Powder</ingredient>
      <ingredient>1 bunch (20 g) Marjoram</ingredient>
      <ingredient>1 bunch (20 g) Oregano</ingredient>
      <ingredient>2 tablespoons Crushed red pepper flakes</ingredient>
      <ingredient>1 bunch (20 g) Rosemary</ingredient>
      <ingredient>1 bunch (20 g) Sage</ingredient>
      <ingredient>1 bunch (20 g) Savory</ingredient>
      <ingredient>1 bunch (20 g) Thyme</ingredient>
    </ingredients>
  </recipe>
  <recipe id="706">
    <title>Summer Pudding</title>
    <ingredients>
      <ingredient>1 punnet strawberries, large ones halved</ingredient>
      <ingredient>1 punnet raspberries</ingredient>
      <ingredient>½ punnet blackcurrants</ingredient>
      <ingredient>½ punnet redcurrants</ingredient>
      <ingredient>1 loaf of white, pappy sort of bread or brioche, crusts removed and sliced</ingredient>
      <ingredient>2 tbsp caster sugar</ingredient>
      <ingredient>1 lime, finely zested</ingredient>
      <ingredient>2–3 mint leaves, finely chopped</ingredient>
      <ingredient>1 bottle of the best quality blackcurrant cordial you can find, in reserve</ingredient>
    </ingredients>
  </recipe>
  <recipe id="707">
    <title>Poutine</title>
    <ingredients>
      <ingredient>1 L vegetable oil for deep frying</ingredient>
      <ingredient>1 can (290 g) of poutine sauce (French: ''mélange à sauce poutine'') or gravy</ingredient>
      <ingredient>5 medium potatoes</ingredient>
      <ingredient>2 cups fresh cheddar cheese curds or mozzarella</ingredient>
    </ingredients>
  </recipe>
  <recipe id="708">
    <title>Indian Pudding</title>
    <ingredients>
      <ingredient>1 quart milk</ingredient>
      <ingredient>1 cup cold water</ingredient>
      <ingredient>6 tablespoons cornmeal</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>1 cup molasses</ingredient>
      <ingredient>1 teaspoon baking soda</ingredient>
      <ingredient>3 tablespoons brown sugar</ingredient>
      <ingredient>½ teaspoon nutmeg</ingredient>
      <ingredient>1 tablespoon ginger</ingredient>
      <ingredient>½ teaspoon cinnamon</ingredient>
      <ingredient>4 egg yolks, beaten</ingredient>
      <ingredient>4 egg whites, whipped to stiff peaks</ingredient>
    </ingredients>
  </recipe>
  <recipe id="709">
    <title>Chocolate Chip Peanut Butter Toast</title>
    <ingredients>
      <ingredient>1 slice of bread</ingredient>
      <ingredient>2–4 tablespoons peanut butter, smooth or crunchy</ingredient>
      <ingredient>1–2 ounces chocolate chips</ingredient>
    </ingredients>
  </recipe>
  <recipe id="710">
    <title>Steamed Buns with BBQ Pork</title>
    <ingredients>
      <ingredient>8 ounces (225 g) shredded cooked pork or chicken</ingredient>
      <ingredient>½ cup barbecue sauce</ingredient>
      <ingredient>1 tbsp soy sauce</ingredient>
      <ingredient>1 tbsp cooking oil</ingredient>
      <ingredient>1 tbsp granulated white sugar</ingredient>
      <ingredient>1 tbsp Teriyaki sauce</ingredient>
      <ingredient>1 tsp garlic chili sauce</ingredient>
      <ingredient>¼ tsp five spice powder</ingredient>
      <ingredient>¼ tsp toasted sesame oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="711">
    <title>Lemon-Lime Soda II</title>
    <ingredients>
      <ingredient>3 drops lemon oil</ingredient>
      <ingredient>3 drops lime oil</ingredient>
      <ingredient>1 tsp (5 mL) 150+ proof unflavored spirit OR a mixture of ½ tsp (2.5 mL) gum arabic with ½ tsp (2.5 mL) water</ingredient>
      <ingredient>1 tsp (5 mL) citric acid</ingredient>
      <ingredient>4 tsp (20 mL) water</ingredient>
      <ingredient>6⅔ oz (200 mL) water</ingredient>
      <ingredient>1½ cups (360 mL) white sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="712">
    <title>Lemon Blueberry Pancakes</title>
    <ingredients>
      <ingredient>1 cup all-purpose bleached flour</ingredient>
      <ingredient>2 teaspoons granulated sugar</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>¼ teaspoon baking soda</ingredient>
      <ingredient>1 teaspoon finely-grated lemon zest</ingredient>
      <ingredient>¾ cup buttermilk</ingredient>
      <ingredient>¼ cup milk</ingredient>
      <ingredient>1 large egg</ingredient>
      <ingredient>2 tablespoons unsalted butter, melted</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>Vegetable oil for brushing griddle</ingredient>
      <ingredient>1 cup frozen blueberries</ingredient>
    </ingredients>
  </recipe>
  <recipe id="713">
    <title>Date Soda</title>
    <ingredients>
      <ingredient>1 volume date syrup</ingredient>
      <ingredient>7 volumes cold carbonated water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="714">
    <title>Oatmeal Stout Brownies</title>
    <ingredients>
      <ingredient>1 cup all-purpose flour</ingredient>
      <ingredient>¾ cup unsweetened cocoa powder</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>6 tablespoons unsalted room temperature butter, cut into cubes</ingredient>
      <ingredient>8 ounces dark bittersweet chocolate, chopped</ingredient>
      <ingredient>¾ cup white chocolate chips</ingredient>
      <ingredient>4 large eggs, at room temperature</ingredient>
      <ingredient>1 ½ cup superfine or granulated sugar</ingredient>
      <ingredient>1 ¼ cups (10 ounces) oatmeal stout beer (room temperature)</ingredient>
      <ingredient>1 cup semi-sweet chocolate chips</ingredient>
      <ingredient>1 package (8 ounces) cream cheese, softened</ingredient>
      <ingredient>⅓ cup superfine or granulated sugar</ingredient>
      <ingredient>½ teaspoon vanilla extract</ingredient>
      <ingredient>1 large egg</ingredient>
    </ingredients>
  </recipe>
  <recipe id="715">
    <title>Au Jus Sandwich</title>
    <ingredients>
      <ingredient>3 tablespoons flour</ingredient>
      <ingredient>roast or other cut of beef</ingredient>
      <ingredient>1 beef bouillon cube</ingredient>
      <ingredient>1 can (~2 cups / 16 oz / 470 ml) beef consommé, bouillon cube equivalent, or additional roast beef</ingredient>
      <ingredient>1 can (~2 cups / 16 oz / 470 ml) French onion soup</ingredient>
      <ingredient>1 cup (2 sticks / 250 g / 8.8 oz) butter</ingredient>
      <ingredient>1 can (16 oz / 470 ml) beer (optional)</ingredient>
      <ingredient>Spices (e.g. salt, pepper) (optional)</ingredient>
      <ingredient>4 French/sandwich/hoagie rolls</ingredient>
    </ingredients>
  </recipe>
  <recipe id="716">
    <title>Royal Icing</title>
    <ingredients>
      <ingredient>2 large egg whites</ingredient>
      <ingredient>⅛ teaspoon cream of tartar</ingredient>
      <ingredient>2 ½ cups (300 g / 11 oz) confectioners' sugar</ingredient>
      <ingredient>Liquid or paste food coloring</ingredient>
    </ingredients>
  </recipe>
  <recipe id="717">
    <title>Lahoh (Spongy Flatbread) I</title>
    <ingredients>
      <ingredient>3 tbsp semolina</ingredient>
      <ingredient>2½ cups lukewarm water, divided</ingredient>
      <ingredient>1 cup cold water</ingredient>
      <ingredient>3 cup of wheat flour or sorghum flour</ingredient>
      <ingredient>1 tsp rock salt</ingredient>
      <ingredient>2 tsp dried yeast</ingredient>
      <ingredient>Dab of margarine or vegetable oil for greasing pan</ingredient>
    </ingredients>
  </recipe>
  <recipe id="718">
    <title>Peanut Butter Cookies</title>
    <ingredients>
      <ingredient>110 g (120 ml / ½ cup / 4 oz) peanut butter</ingredient>
      <ingredient>110 g (120 ml / ½ cup / 4 oz) white granulated sugar</ingredient>
      <ingredient>110 g (120 ml / ½ cup / 4 oz) brown sugar</ingredient>
      <ingredient>110 g (120 ml / ½ cup / 4 oz) butter or margarine, melted</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>½ teaspoon vanilla essence</ingredient>
      <ingredient>280 g (300 ml / 1 ¼ cup / 10 oz) all-purpose flour</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>¾ teaspoon baking soda</ingredient>
    </ingredients>
  </recipe>
  <recipe id="719">
    <title>Pasta and Bean Soup (Pasta e Fagioli)</title>
    <ingredients>
      <ingredient>1 pound dried white beans</ingredient>
      <ingredient>1 cup olive oil</ingredient>
      <ingredient>1 whole clove of garlic, unshelled</ingredient>
      <ingredient>1 bay leaf</ingredient>
      <ingredient>1 teaspoon or more crushed or ground hot red pepper</ingredient>
      <ingredient>Fresh parsley</ingredient>
      <ingredient>½ pound small diameter macaroni (whole wheat is best)</ingredient>
      <ingredient>Salt to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="720">
    <title>Rosti (Swiss Potato Patties)</title>
    <ingredients>
      <ingredient>1 potato (either washed or peeled)</ingredient>
      <ingredient>1 tbsp vegetable oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="721">
    <title>French Onion Soup</title>
    <ingredients>
      <ingredient>3 rounded cups (500g) chopped onion</ingredient>
      <ingredient>A knob of butter (a little less than 2 tbsp or 25g)</ingredient>
      <ingredient>1 tbsp (15g) flour</ingredient>
      <ingredient>1.5 liters (roughly 5¼ cups) beef stock (chicken or vegetable stock is an acceptable alternative)</ingredient>
      <ingredient>1 bouquet garni (fresh bay, thyme, and Herbes de Provence, tied in a bundle or in a temporary sack made of cheesecloth)</ingredient>
      <ingredient>1 slice of stale french bread, per person (or fresh bread, toasted beforehand)</ingredient>
      <ingredient>3 tbsp red (50ml) port wine</ingredient>
      <ingredient>1 cup grated (125g) Gruyère cheese</ingredient>
      <ingredient>Nutmeg</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="722">
    <title>Garlic Parmesan Pasta</title>
    <ingredients>
      <ingredient>120 ml (½ cup) butter</ingredient>
      <ingredient>2 tsp crushed dried basil</ingredient>
      <ingredient>2 tsp lemon juice</ingredient>
      <ingredient>1 ¼ tsp garlic powder</ingredient>
      <ingredient>¾ tsp seasoned salt</ingredient>
      <ingredient>220 g (8 oz) fettuccine or angel hair pasta, cooked and drained</ingredient>
      <ingredient>360 ml (1 ½ cups) broccoli florets, cooked tender-crisp</ingredient>
      <ingredient>3 Tbsp walnuts, chopped</ingredient>
      <ingredient>Fresh, grated Parmesan cheese</ingredient>
    </ingredients>
  </recipe>
  <recipe id="723">
    <title>Christmas Cinnamon Cookies</title>
    <ingredients>
      <ingredient>130 grams (4.5 oz) almond flour</ingredient>
      <ingredient>130 grams (4.5 oz) butter, softened</ingredient>
      <ingredient>130 grams (4.5 oz) powdered sugar</ingredient>
      <ingredient>300 grams (10.5 oz) wheat flour</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>2 teaspoons ground cinnamon</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="724">
    <title>Strong Candied Sweet Potatoes</title>
    <ingredients>
      <ingredient>5 large sweet potatoes</ingredient>
      <ingredient>2¼ cups brown sugar</ingredient>
      <ingredient>5 cloves</ingredient>
      <ingredient>Zest of 1 orange</ingredient>
      <ingredient>2 cups water</ingredient>
      <ingredient>½ cup brandy</ingredient>
      <ingredient>1 tsp nutmeg</ingredient>
      <ingredient>1 stick cinnamon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="725">
    <title>Peanut Butter and Jelly Sandwich</title>
    <ingredients>
      <ingredient>2 slices of white bread</ingredient>
      <ingredient>Peanut butter</ingredient>
      <ingredient>Jelly or jam</ingredient>
    </ingredients>
  </recipe>
  <recipe id="726">
    <title>Vanilla Coconut Caramel</title>
    <ingredients>
      <ingredient>1 cup white granulated sugar</ingredient>
      <ingredient>1 cup light corn syrup or cane syrup</ingredient>
      <ingredient>1 cup coconut milk</ingredient>
      <ingredient>4 tbsp margarine</ingredient>
      <ingredient>1 tsp vanilla extract</ingredient>
    </ingredients>
  </recipe>
  <recipe id="727">
    <title>Pasties</title>
    <ingredients>
      <ingredient>1 medium swede (rutabaga, yellow turnip) or similar root vegetable, peeled, cut into chunks, and then thinly sliced</ingredient>
      <ingredient>4 large potatoes, prepared same as the swede</ingredient>
      <ingredient>4 medium onions, halved and thinly sliced</ingredient>
      <ingredient>2 pounds (900 g) beef round (skirt), sliced across the grain into roughly 1x2 cm strips</ingredient>
      <ingredient>Pastry for Cornish Pasties</ingredient>
      <ingredient>1 tbsp plain flour (optional)</ingredient>
      <ingredient>1 tbsp milk (optional)</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="728">
    <title>Guacamole I</title>
    <ingredients>
      <ingredient>4 avocados</ingredient>
      <ingredient>2 tablespoons pico de gallo</ingredient>
      <ingredient>Juice of ½ lime</ingredient>
      <ingredient>2 chopped Jalapeño OR 2 tablespoons of crushed red pepper OR 1 tablespoon of cayenne pepper</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>4 teaspoons olive oil</ingredient>
      <ingredient>1 ½ teaspoon minced garlic</ingredient>
      <ingredient>½ teaspoon of ground black pepper</ingredient>
      <ingredient>1 minced jalapeño OR 2 minced serrano chiles OR 2 tablespoon minced of any chile pepper like (adjust for spiciness)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="729">
    <title>Candied Sweet Potatoes</title>
    <ingredients>
      <ingredient>4 medium sweet potatoes, peeled and sliced</ingredient>
      <ingredient>4 Granny Smith apples, peeled, cored, and sliced</ingredient>
      <ingredient>½ cup raisins</ingredient>
      <ingredient>2 Tablespoons honey</ingredient>
      <ingredient>3 Tablespoons apple juice or cider</ingredient>
      <ingredient>3 Tablespoons melted butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="730">
    <title>Fruity Cheese Dogs</title>
    <ingredients>
      <ingredient>2 jumbo hot dogs</ingredient>
      <ingredient>1 cup (240 ml) cheese (Mozzarella, Cheddar, Swiss, or any cheese that melts easily and is not very creamy)</ingredient>
      <ingredient>⅛ cup (30 ml) crushed froot loops (or any equivalent fruity breakfast cereal)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="731">
    <title>Soda from Extract</title>
    <ingredients>
      <ingredient>½ tbsp (7.5 ml) soda extract</ingredient>
      <ingredient>1 cup (240 ml) water</ingredient>
      <ingredient>1 cup (240 ml) white sugar</ingredient>
      <ingredient>2 L carbonated water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="732">
    <title>Chocolate Squares</title>
    <ingredients>
      <ingredient>½ cup (120 g) margarine, softened</ingredient>
      <ingredient>1 cup (240 g) brown sugar</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>1 teaspoon vanilla</ingredient>
      <ingredient>1 ¼ cup (300 g) all-purpose flour</ingredient>
      <ingredient>1 ½ cup (350 g) rolled oats</ingredient>
      <ingredient>½ teaspoon baking soda</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="733">
    <title>Brown Rice with Ground Turkey</title>
    <ingredients>
      <ingredient>2 cups cooked brown rice</ingredient>
      <ingredient>20 ounces of extra lean ground turkey breast</ingredient>
      <ingredient>1 can (12 ounces) diced tomatoes with green chiles</ingredient>
      <ingredient>1 ounce vegetable oil</ingredient>
      <ingredient>1 tablespoon teriyaki sauce</ingredient>
      <ingredient>Seasonings to taste (e.g. garlic powder, lemon pepper, allspice, etc.)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="734">
    <title>Spelt Bread</title>
    <ingredients>
      <ingredient>750 g spelt flour</ingredient>
      <ingredient>2 tsp salt</ingredient>
      <ingredient>1 tsp white granulated sugar</ingredient>
      <ingredient>1 sachet (7 g) dried yeast</ingredient>
      <ingredient>2 ½ tbsp (40 ml) olive oil</ingredient>
      <ingredient>500 ml lukewarm water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="735">
    <title>Queen's Sauce (Hartshorne)</title>
    <ingredients>
      <ingredient>200 ml gravy</ingredient>
      <ingredient>White breadcrumbs</ingredient>
      <ingredient>50 g almonds, pounded</ingredient>
      <ingredient>2 egg yolks</ingredient>
      <ingredient>Fowl breast, roasted</ingredient>
      <ingredient>200 ml cream</ingredient>
      <ingredient>3 tbsp salt</ingredient>
      <ingredient>3 tbsp pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="736">
    <title>Lime and Mascarpone Cheesecake</title>
    <ingredients>
      <ingredient>500 g mascarpone cheese or plain cream cheese</ingredient>
      <ingredient>4 limes (preferably unwaxed)</ingredient>
      <ingredient>200 g ginger nut biscuits, crushed or ground in a food processor</ingredient>
      <ingredient>50 g butter</ingredient>
      <ingredient>Icing sugar to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="737">
    <title>Venison Italian Style</title>
    <ingredients>
      <ingredient>1¼ pounds (about 570 g) deer loin</ingredient>
      <ingredient>2 cups milk</ingredient>
      <ingredient>½ cup all-purpose flour</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>½ teaspoon pepper</ingredient>
      <ingredient>¼ cup butter</ingredient>
      <ingredient>¾ cup dry white wine</ingredient>
      <ingredient>¼ cup butter</ingredient>
      <ingredient>2½ tablespoons fresh lemon juice</ingredient>
      <ingredient>3 tablespoons capers</ingredient>
      <ingredient>¼ cup snipped parsley</ingredient>
    </ingredients>
  </recipe>
  <recipe id="738">
    <title>Fried Pasta</title>
    <ingredients>
      <ingredient>Pasta</ingredient>
      <ingredient>Oil or butter</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Garlic, minced</ingredient>
      <ingredient>Onions, chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="739">
    <title>Mushroom Caps Stuffed with Bacon and Cheese</title>
    <ingredients>
      <ingredient>3 oz (⅓ cup/85 g) cream cheese</ingredient>
      <ingredient>¼ teaspoon Worcestershire Sauce</ingredient>
      <ingredient>¼ teaspoon salt</ingredient>
      <ingredient>¼ teaspoon pepper</ingredient>
      <ingredient>¼ cup () diced green onions</ingredient>
      <ingredient>2 tablespoons diced green peppers</ingredient>
      <ingredient>Chopped mushroom stems</ingredient>
      <ingredient>2 slices cooked bacon, chopped</ingredient>
      <ingredient>½ cup () bread crumbs</ingredient>
      <ingredient>1 tablespoon butter</ingredient>
      <ingredient>2 dozen mushrooms</ingredient>
    </ingredients>
  </recipe>
  <recipe id="740">
    <title>Crab Dip</title>
    <ingredients>
      <ingredient>1 cup (7½ ounces / 200 g) crab meat</ingredient>
      <ingredient>1 cup mayonnaise</ingredient>
      <ingredient>½ cup sour cream</ingredient>
      <ingredient>1 teaspoon lemon juice</ingredient>
      <ingredient>3 teaspoons dry sherry</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Freshly-ground pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="741">
    <title>Sweet Italian Sausage Skillet</title>
    <ingredients>
      <ingredient>2 cups (480 ml) rotini or other spiral pasta</ingredient>
      <ingredient>12 oz (330 g) sweet Italian sausage links</ingredient>
      <ingredient>14.5 oz (410 g) Italian-style stewed tomatoes</ingredient>
      <ingredient>14.5 oz (410 g) cut green Italian beans, drained</ingredient>
      <ingredient>2 tsp cooking oil</ingredient>
      <ingredient>6 oz (170 g) tomato paste</ingredient>
      <ingredient>1 cup (240 ml) chicken broth</ingredient>
      <ingredient>2 oz (55 g) shredded provolone or mozzarella</ingredient>
    </ingredients>
  </recipe>
  <recipe id="742">
    <title>Crème Anglaise</title>
    <ingredients>
      <ingredient>1⅓ cups (315 ml) milk</ingredient>
      <ingredient>4 egg yolks</ingredient>
      <ingredient>3 oz (85 g) white granulated sugar</ingredient>
      <ingredient>Flavoring (typically a vanilla bean or 1 teaspoon of vanilla extract)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="743">
    <title>Hlib Tmer (Algerian Date Milk)</title>
    <ingredients>
      <ingredient>250 ml camel milk</ingredient>
      <ingredient>7 plump, ripe dates</ingredient>
      <ingredient>A little bit of sugar</ingredient>
      <ingredient>Water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="744">
    <title>Cucumber Sprout Sandwich</title>
    <ingredients>
      <ingredient>2 slices whole wheat bread</ingredient>
      <ingredient>2 tbsp cream cheese, softened</ingredient>
      <ingredient>6 slices peeled cucumber</ingredient>
      <ingredient>2 tbsp alfalfa sprouts</ingredient>
      <ingredient>1 tsp olive oil</ingredient>
      <ingredient>1 tsp red wine vinegar</ingredient>
      <ingredient>1 tomato, sliced</ingredient>
      <ingredient>1 romaine (cos) lettuce leaf</ingredient>
      <ingredient>2 tbsp pepperoncini, sliced</ingredient>
      <ingredient>½ avocado, peeled and mashed</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="745">
    <title>Pumpkin Pie I</title>
    <ingredients>
      <ingredient>2 cups (480 ml) milk, scalded</ingredient>
      <ingredient>2 cups (450 g) cooked and puréed pumpkin (or plain canned pumpkin)</ingredient>
      <ingredient>1 cup (240 ml) maple syrup</ingredient>
      <ingredient>⅛ cup (30 g) sugar</ingredient>
      <ingredient>1 tbsp flour</ingredient>
      <ingredient>&amp;frac12; tsp salt</ingredient>
      <ingredient>1 tsp ginger</ingredient>
      <ingredient>1 tsp cinnamon</ingredient>
      <ingredient>¼ tsp nutmeg (optional)</ingredient>
      <ingredient>2 large eggs, beaten</ingredient>
      <ingredient>1 unbaked 9-inch pie shell</ingredient>
    </ingredients>
  </recipe>
  <recipe id="746">
    <title>Zucchini Pasta Bake</title>
    <ingredients>
      <ingredient>400 g any small pasta</ingredient>
      <ingredient>250 g cheese, grated</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>200 ml milk</ingredient>
      <ingredient>50 g butter</ingredient>
      <ingredient>3 medium zucchini, grated</ingredient>
      <ingredient>Vegetable stock base</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="747">
    <title>Meatloaf II</title>
    <ingredients>
      <ingredient>2 eggs</ingredient>
      <ingredient>½ cup (120 ml) water</ingredient>
      <ingredient>2 tablespoons soy sauce</ingredient>
      <ingredient>1 small onion, diced</ingredient>
      <ingredient>2 lbs (900 g) ground beef</ingredient>
      <ingredient>8 oz (220 g) package of pre-made stuffing (e.g. Stove Top or Paxo)</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="748">
    <title>Cranberry Orange Squares</title>
    <ingredients>
      <ingredient>1 cup (240 g) rolled oats</ingredient>
      <ingredient>1 cup (240 g) all-purpose flour</ingredient>
      <ingredient>¾ cup (180 g) brown sugar</ingredient>
      <ingredient>¾ teaspoon baking soda</ingredient>
      <ingredient>½ cup (120 g) butter (melted)</ingredient>
      <ingredient>1 cup (240 ml) whole cranberry sauce</ingredient>
      <ingredient>2 tablespoons orange juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="749">
    <title>Ploughman's Sandwich</title>
    <ingredients>
      <ingredient>2 slices of bread</ingredient>
      <ingredient>Sliced cheddar cheese</ingredient>
      <ingredient>Lettuce, preferably iceberg</ingredient>
      <ingredient>Sliced tomato</ingredient>
      <ingredient>Sweet pickle</ingredient>
      <ingredient>Optional extras such as sliced onions or mayonnaise.</ingredient>
    </ingredients>
  </recipe>
  <recipe id="750">
    <title>Wiejska (Polish Pork and Veal Sausage)</title>
    <ingredients>
      <ingredient>1½ lb lean boneless pork</ingredient>
      <ingredient>½ lb boneless veal (optional)</ingredient>
      <ingredient>1 tsp salt</ingredient>
      <ingredient>1 tsp pepper</ingredient>
      <ingredient>1 tsp marjoram</ingredient>
      <ingredient>2–3 cloves garlic, crushed</ingredient>
      <ingredient>1 tbsp mustard seed</ingredient>
      <ingredient>¼ cup crushed ice</ingredient>
      <ingredient>Sausage casing</ingredient>
    </ingredients>
  </recipe>
  <recipe id="751">
    <title>Turkish Dolma Pilav</title>
    <ingredients>
      <ingredient>1 cup basmati rice</ingredient>
      <ingredient>1 medium onion, finely chopped</ingredient>
      <ingredient>1–2 cups water</ingredient>
      <ingredient>Pine nuts</ingredient>
      <ingredient>Dried currants</ingredient>
      <ingredient>2 tsp cinnamon</ingredient>
      <ingredient>1–2 tsp dried mint</ingredient>
      <ingredient>1–2 tsp white sugar</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Black pepper</ingredient>
      <ingredient>Butter</ingredient>
    </ingredients>
  </recipe>
  <recipe id="752">
    <title>Loukoumas (Greek Donuts with Honey) I</title>
    <ingredients>
      <ingredient>1.36 kg (48 oz / 6 cups) all-purpose flour</ingredient>
      <ingredient>½ teaspoon salt</ingredient>
      <ingredient>2 cups undiluted evaporated milk</ingredient>
      <ingredient>4 eggs</ingredient>
      <ingredient>2 tablespoons baking powder</ingredient>
      <ingredient>1 cup white granulated sugar</ingredient>
      <ingredient>Ground cinnamon</ingredient>
      <ingredient>1 teaspoon vanilla extract</ingredient>
      <ingredient>4 teaspoons dry yeast dissolved in ½ cup of warm water</ingredient>
      <ingredient>Soy or corn oil for frying</ingredient>
      <ingredient>Honey</ingredient>
    </ingredients>
  </recipe>
  <recipe id="753">
    <title>Corned Beef Pie</title>
    <ingredients>
      <ingredient>12 oz (340 g) self-raising flour</ingredient>
      <ingredient>3 oz (85 g) lard</ingredient>
      <ingredient>3 oz (85 g) margarine</ingredient>
      <ingredient>1 large tin of corned beef</ingredient>
      <ingredient>1 large onion, chopped</ingredient>
      <ingredient>1 lb (450 g) potatoes</ingredient>
      <ingredient>1 knob (1–2 tablespoons) butter</ingredient>
      <ingredient>Milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="754">
    <title>Taboon Bread</title>
    <ingredients>
      <ingredient>2 cups all-purpose wheat flour</ingredient>
      <ingredient>1 cup whole-wheat flour</ingredient>
      <ingredient>1 tsp salt</ingredient>
      <ingredient>1 tsp dried yeast</ingredient>
      <ingredient>1 tbsp olive oil</ingredient>
      <ingredient>Water</ingredient>
    </ingredients>
  </recipe>
  <recipe id="755">
    <title>Kal Kals (Sweet Curled Fritters)</title>
    <ingredients>
      <ingredient>2 cups (280 g) white wheat flour</ingredient>
      <ingredient>1 egg</ingredient>
      <ingredient>½ teaspoon baking powder</ingredient>
      <ingredient>½ cup (120 g) powdered sugar</ingredient>
      <ingredient>½ teaspoon vanilla extract</ingredient>
      <ingredient>½ cup (120 ml) oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="756">
    <title>Algerian White Chicken Vermicelli Soup (Chorba Beida)</title>
    <ingredients>
      <ingredient>500 g chicken (thighs, drumsticks or breast) (cut into pieces)</ingredient>
      <ingredient>1 large onion (finely chopped)</ingredient>
      <ingredient>1 tbsp neutral oil</ingredient>
      <ingredient>1 tbsp butter or ''smen''</ingredient>
      <ingredient>1 cinnamon stick</ingredient>
      <ingredient>½ tsp ground white pepper</ingredient>
      <ingredient>Salt (to taste)</ingredient>
      <ingredient>1 L water or chicken stock</ingredient>
      <ingredient>1 handful chickpeas (soaked overnight)</ingredient>
      <ingredient>50 g vermicelli</ingredient>
    </ingredients>
  </recipe>
  <recipe id="757">
    <title>Potato Pudding</title>
    <ingredients>
      <ingredient>1 lb (450 g) cooked potatoes</ingredient>
      <ingredient>1 stick (4 oz/110 g) butter</ingredient>
      <ingredient>1 cup (240 ml/½ pint) cream</ingredient>
      <ingredient>6 eggs</ingredient>
      <ingredient>¾ cup () white granulated sugar</ingredient>
      <ingredient>¼ cup () dried currants</ingredient>
      <ingredient>Zest of 1 lemon</ingredient>
      <ingredient>½ whole nutmeg kernel, grated</ingredient>
      <ingredient>1 tsp brandy, or more to taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="758">
    <title>Spicy Chickpea Soup</title>
    <ingredients>
      <ingredient>2 cans (32 ounces) chickpeas, drained</ingredient>
      <ingredient>1 can (14 ounces) light coconut milk</ingredient>
      <ingredient>1 cup low-sodium chicken broth</ingredient>
      <ingredient>½ cup prepared salsa</ingredient>
      <ingredient>1½ teaspoons garam masala</ingredient>
      <ingredient>1 teaspoon ground ginger</ingredient>
      <ingredient>2 tablespoons frozen apple juice concentrate</ingredient>
      <ingredient>¼ cup packed cilantro leaves</ingredient>
    </ingredients>
  </recipe>
  <recipe id="759">
    <title>Apple and Almond Cake</title>
    <ingredients>
      <ingredient>5 ounces (145 g) butter</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>8 ounces (230 g) caster sugar</ingredient>
      <ingredient>1 teaspoon almond essence</ingredient>
      <ingredient>8 ounces (230 g) self-raising flour</ingredient>
      <ingredient>1&amp;frac12; level teaspoons baking powder</ingredient>
      <ingredient>approx. &amp;frac34; pounds (330 g) peeled cooking apples (e.g. Bramleys)</ingredient>
      <ingredient>icing sugar to dredge</ingredient>
    </ingredients>
  </recipe>
  <recipe id="760">
    <title>Apple Jelly</title>
    <ingredients>
      <ingredient>1 pound (450 g / 4 ea.) apples</ingredient>
      <ingredient>3 ounces (85 g / ⅓ cup) caster sugar</ingredient>
      <ingredient>½ US pint (240 ml / 1 cup) water</ingredient>
      <ingredient>1 lemon, zested and juiced</ingredient>
      <ingredient>2 tbsp water</ingredient>
      <ingredient>0.5 ounces (14 g) leaf gelatine</ingredient>
    </ingredients>
  </recipe>
  <recipe id="761">
    <title>Arroz con Pollo (Rice and Chicken)</title>
    <ingredients>
      <ingredient>1 ea. (1.3–1.8 kg) chicken, cut into serving pieces</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>Olive oil</ingredient>
      <ingredient>4 cloves of fresh garlic, minced</ingredient>
      <ingredient>1 medium onion, chopped</ingredient>
      <ingredient>225 g diced red bell pepper</ingredient>
      <ingredient>425 g (1 can) diced tomatoes</ingredient>
      <ingredient>7.5 g (½ tablespoon) sweet paprika</ingredient>
      <ingredient>14 g (½ oz) chopped cilantro</ingredient>
      <ingredient>1.4 liter (6 cups) chicken stock</ingredient>
      <ingredient>8 saffron threads or 1 teaspoon food coloring for yellow rice</ingredient>
      <ingredient>370 g (2 cups) medium or long-grain rice</ingredient>
      <ingredient>225 g (8 oz) canned peas (thoroughly drained)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="762">
    <title>Gingerbread</title>
    <ingredients>
      <ingredient>110 g (4 oz) butter</ingredient>
      <ingredient>110 g (4 oz) brown sugar</ingredient>
      <ingredient>220 g (8 oz) golden syrup</ingredient>
      <ingredient>220 g (8 oz) all-purpose flour</ingredient>
      <ingredient>5 ml (1 level teaspoon) baking powder</ingredient>
      <ingredient>5 ml (1 level teaspoon) mixed spice</ingredient>
      <ingredient>10 ml (2 level teaspoon) ground ginger</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>120 ml (4 fluid oz) milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="763">
    <title>Brown Sugar Brownies</title>
    <ingredients>
      <ingredient>1 cup packed light brown sugar</ingredient>
      <ingredient>½ cup (1 stick) butter or margarine, softened</ingredient>
      <ingredient>2 eggs</ingredient>
      <ingredient>2 ounces (2 squares) unsweetened chocolate, melted</ingredient>
      <ingredient>½ cup all-purpose flour</ingredient>
      <ingredient>1 cup coarsely-chopped walnuts</ingredient>
    </ingredients>
  </recipe>
  <recipe id="764">
    <title>Rye Bread Layer Cake</title>
    <ingredients>
      <ingredient>125 g dark rye bread without sunflower seeds etc.</ingredient>
      <ingredient>6 eggs</ingredient>
      <ingredient>250 g granulated sugar</ingredient>
      <ingredient>15 ml (1 tbsp) cocoa powder</ingredient>
      <ingredient>15 ml (1 tbsp) potato flour</ingredient>
      <ingredient>5 ml (1 tsp) baking powder</ingredient>
      <ingredient>Butter for greasing baking paper</ingredient>
      <ingredient>500 ml cream for whipping</ingredient>
    </ingredients>
  </recipe>
  <recipe id="765">
    <title>Crock Pot Potato Soup</title>
    <ingredients>
      <ingredient>5 large potatoes, diced</ingredient>
      <ingredient>3 medium onions, diced</ingredient>
      <ingredient>5 cups water</ingredient>
      <ingredient>1 tablespoon parsley</ingredient>
      <ingredient>1 stalk celery, diced</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>Black pepper, to taste</ingredient>
      <ingredient>4 cups chicken broth</ingredient>
      <ingredient>4 to 5 tablespoons butter</ingredient>
      <ingredient>1 (13-ounce) can evaporated milk</ingredient>
    </ingredients>
  </recipe>
  <recipe id="766">
    <title>Tuna Noodle Casserole</title>
    <ingredients>
      <ingredient>2 cans (drained) or pouches (12 ounces each) tuna</ingredient>
      <ingredient>1 cup milk</ingredient>
      <ingredient>4 cups hot, cooked medium egg noodles</ingredient>
      <ingredient>2 cups frozen peas</ingredient>
      <ingredient>2 cans (21 ounces) condensed cream of mushroom soup</ingredient>
      <ingredient>2 tablespoons dry bread crumbs</ingredient>
      <ingredient>1 tablespoon melted butter</ingredient>
      <ingredient>1–2 teaspoons dried minced onion (onion)</ingredient>
      <ingredient>¼–1 teaspoon Texas Pete or other hot sauce (optional)</ingredient>
      <ingredient>3–4 ounces cheese, shredded or sliced to cover casserole</ingredient>
    </ingredients>
  </recipe>
  <recipe id="767">
    <title>Eggnog</title>
    <ingredients>
      <ingredient>6 eggs, cold</ingredient>
      <ingredient>240 ml (1 cup + 1 tablespoon) sugar</ingredient>
      <ingredient>2 ml (½ teaspoon) vanilla extract</ingredient>
      <ingredient>1 ml ground (¼ teaspoon) nutmeg</ingredient>
      <ingredient>180 ml (¾ cup) brandy, cold</ingredient>
      <ingredient>80 ml (⅓ cup) dark rum, cold</ingredient>
      <ingredient>480 ml (2 cups) cups whipping cream, cold</ingredient>
      <ingredient>480 ml (2 cups) milk, cold</ingredient>
    </ingredients>
  </recipe>
  <recipe id="768">
    <title>Mexican Tomato Soup</title>
    <ingredients>
      <ingredient>About ½ litre tomato sauce, tomato purée, or similar</ingredient>
      <ingredient>2 large onions or equivalent</ingredient>
      <ingredient>2 red bell peppers</ingredient>
      <ingredient>2 tomatoes</ingredient>
      <ingredient>Onion or leek greens</ingredient>
      <ingredient>1 can of sweet corn</ingredient>
      <ingredient>¼ cup (60 ml) vegetable or olive oil</ingredient>
      <ingredient>Salt</ingredient>
      <ingredient>Sugar</ingredient>
      <ingredient>More vegetables according to your taste</ingredient>
    </ingredients>
  </recipe>
  <recipe id="769">
    <title>Texas Easy Chili</title>
    <ingredients>
      <ingredient>3 pounds chuck roast or ground beef, cubed or formed into small meatballs</ingredient>
      <ingredient>2 tablespoons oil</ingredient>
      <ingredient>2 cloves of garlic, minced</ingredient>
      <ingredient>6 tablespoons chili powder</ingredient>
      <ingredient>5 tablespoons flour</ingredient>
      <ingredient>1 tablespoon dried oregano</ingredient>
      <ingredient>1 teaspoon ground cumin</ingredient>
      <ingredient>3 cups tomato juice or V8</ingredient>
      <ingredient>3 beef bouillon cubes</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Black pepper to taste</ingredient>
      <ingredient>Lime wedges</ingredient>
      <ingredient>Sour cream</ingredient>
    </ingredients>
  </recipe>
  <recipe id="770">
    <title>Acid Drops</title>
    <ingredients>
      <ingredient>2 cups (480 mL) white granulated sugar</ingredient>
      <ingredient>1 cup (240 mL) water</ingredient>
      <ingredient>½ tsp (2.5 mL) cream of tartar</ingredient>
      <ingredient>1 Tbsp (15 mL) citric acid &lt;ref&gt;In the United States, citric acid is available from some Armenian and South Asian grocers, and on-line from cheese-making suppliers.&lt;/ref&gt;</ingredient>
      <ingredient>Powdered sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="771">
    <title>Seasoned Salt II</title>
    <ingredients>
      <ingredient>¼ cup () salt</ingredient>
      <ingredient>1 tbsp ground black pepper</ingredient>
      <ingredient>1 tbsp ground paprika</ingredient>
      <ingredient>1 tsp dry mustard</ingredient>
      <ingredient>1 tsp dried oregano</ingredient>
      <ingredient>1 tsp dehydrated garlic (minced or powdered)</ingredient>
      <ingredient>1 dehydrated onion (minced or powdered)</ingredient>
      <ingredient>1 tsp celery seed</ingredient>
      <ingredient>1 tsp parsley</ingredient>
      <ingredient>½ tsp each of however many of the following you have on hand:</ingredient>
      <ingredient>* Thyme</ingredient>
      <ingredient>* Powdered turmeric</ingredient>
      <ingredient>* Cumin powder</ingredient>
      <ingredient>* Marjoram</ingredient>
      <ingredient>* Ground red cayenne pepper</ingredient>
      <ingredient>* Crushed or ground rosemary</ingredient>
      <ingredient>¼ tsp each of however many of the following you have on hand:</ingredient>
      <ingredient>* Ground white pepper</ingredient>
      <ingredient>* Chili powder</ingredient>
      <ingredient>* Curry powder</ingredient>
      <ingredient>* Powdered coriander</ingredient>
      <ingredient>* Dill weed</ingredient>
      <ingredient>* Crushed or ground caraway</ingredient>
      <ingredient>* Asoefetida</ingredient>
      <ingredient>* Sugar</ingredient>
      <ingredient>* Powdered soup bouillon</ingredient>
    </ingredients>
  </recipe>
  <recipe id="772">
    <title>Marshmallows</title>
    <ingredients>
      <ingredient>About 1 cup (125 g / 4.4 oz) confectioners' sugar</ingredient>
      <ingredient>3 ½ envelopes (2 tbsp plus 2 ½ tsp) unflavored powdered gelatin</ingredient>
      <ingredient>½ cup (125 ml / 4.2 oz) cold water</ingredient>
      <ingredient>2 cups (450 g / 16 oz) white granulated sugar</ingredient>
      <ingredient>½ cup (160 g / 5.6 oz) light corn syrup</ingredient>
      <ingredient>½ cup (125 ml / 4.2 oz) hot water (about 115°F / 46.1°C)</ingredient>
      <ingredient>¼ tsp salt</ingredient>
      <ingredient>2 large egg whites</ingredient>
      <ingredient>1 tsp vanilla extract</ingredient>
      <ingredient>½ cup (125 ml / 4.2 fl oz) vegetable oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="773">
    <title>Kubaneh (Yemenite Pull-Apart Bread)</title>
    <ingredients>
      <ingredient>1 tsp salt</ingredient>
      <ingredient>2½–3 cups lukewarm water (or enough for kneading dough)</ingredient>
      <ingredient>1 tsp dried yeast</ingredient>
      <ingredient>3 tsp white granulated sugar</ingredient>
      <ingredient>3 cups white, all-purpose wheat flour (optional: try using some sorghum flour)</ingredient>
      <ingredient>2 tbsp vegetable oil or other fat</ingredient>
      <ingredient>1 tsp black cumin (''Nigella sativa''; optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="774">
    <title>Apricot Chicken Salad</title>
    <ingredients>
      <ingredient>Shredded cooked chicken (about 2 small drumsticks)</ingredient>
      <ingredient>1 stalk celery, chopped</ingredient>
      <ingredient>1 medium apple, finely chopped</ingredient>
      <ingredient>1 tbsp honey</ingredient>
      <ingredient>3 dried apricots, chopped</ingredient>
      <ingredient>Strained plain yogurt</ingredient>
      <ingredient>Hot paprika (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="775">
    <title>Orange Soda III</title>
    <ingredients>
      <ingredient>6 drops orange oil</ingredient>
      <ingredient>1 tsp (5 mL) 150+ proof unflavored spirit OR a mixture of ½ tsp (2.5 mL) gum arabic with ½ tsp (2.5 mL) water</ingredient>
      <ingredient>1 tsp (5 mL) citric acid</ingredient>
      <ingredient>4 tsp (20 mL) water</ingredient>
      <ingredient>½ cup (120 mL) carrot powder OR a mixture of 24 drops of red food coloring and 24 drops of yellow food coloring</ingredient>
      <ingredient>6⅔ oz (200 mL) water</ingredient>
      <ingredient>1½ cups (360 mL) white sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="776">
    <title>Brigadeiro (Brazilian Chocolate Fudge)</title>
    <ingredients>
      <ingredient>1 can (395 g) of sweetened condensed milk</ingredient>
      <ingredient>1 tablespoon of butter</ingredient>
      <ingredient>3 tablespoons of cocoa powder</ingredient>
      <ingredient>1 box (482 g) of chocolate sprinkles</ingredient>
    </ingredients>
  </recipe>
  <recipe id="777">
    <title>Corn Bread Fish</title>
    <ingredients>
      <ingredient>4 boneless, skinless fish fillets (about 6 ounces each, 1–1¼ inches at thickest), such as tilapia, catfish or trout (see notes)</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>Pepper to taste</ingredient>
      <ingredient>⅓ cup bottled Italian dressing</ingredient>
      <ingredient>1 large corn muffin, or ⅔ cup coarse crumbs</ingredient>
      <ingredient>1 lemon, or 3 tablespoons lemon juice</ingredient>
    </ingredients>
  </recipe>
  <recipe id="778">
    <title>Ka'ak (Savory Ring-Shaped Biscuit)</title>
    <ingredients>
      <ingredient>½ cup lukewarm water</ingredient>
      <ingredient>½ cup vegetable oil (preferably canola oil)</ingredient>
      <ingredient>100 g soft margarine or butter</ingredient>
      <ingredient>3 cups wheat flour</ingredient>
      <ingredient>1 tbsp baking powder or dried yeast</ingredient>
      <ingredient>1 tsp light brown sugar</ingredient>
      <ingredient>2 tsp salt</ingredient>
      <ingredient>2 tbsp sesame seeds</ingredient>
      <ingredient>1 tsp black cumin (''Nigella sativa'') (optional)</ingredient>
      <ingredient>10 g dried marjoram, za'atar or oregano (optional)</ingredient>
      <ingredient>¾ tsp ground Mahaleb cherry (''Prunus mahaleb'') kernels (optional)</ingredient>
      <ingredient>2 egg yolks (for basting), beaten</ingredient>
    </ingredients>
  </recipe>
  <recipe id="779">
    <title>Spicy Fried Rice</title>
    <ingredients>
      <ingredient>2 tbsp coconut oil</ingredient>
      <ingredient>1 big onion, diced</ingredient>
      <ingredient>3 cloves garlic, crushed</ingredient>
      <ingredient>2 cm piece ginger, minced</ingredient>
      <ingredient>2 scallions, cut into 1.5 cm pieces</ingredient>
      <ingredient>50 g red chile, cut into 1 cm pieces</ingredient>
      <ingredient>1 cup (900 g) basmati rice, cooked</ingredient>
      <ingredient>30 g chile powder</ingredient>
      <ingredient>3 tbsp light soy sauce</ingredient>
      <ingredient>2 tbsp fish sauce</ingredient>
      <ingredient>1 tbsp chicken powder</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp pepper</ingredient>
    </ingredients>
  </recipe>
  <recipe id="780">
    <title>Nutty Brownie Bars</title>
    <ingredients>
      <ingredient>1 regular package brownie mix</ingredient>
      <ingredient>3 tablespoon vegetable oil</ingredient>
      <ingredient>1 cup sweetened condensed milk</ingredient>
      <ingredient>½ cup chopped almonds</ingredient>
      <ingredient>¼ cup chopped walnuts</ingredient>
      <ingredient>10 miniature chocolate coconut candy bars, chopped</ingredient>
    </ingredients>
  </recipe>
  <recipe id="781">
    <title>Microwave Chocolate Pudding</title>
    <ingredients>
      <ingredient>⅓ cup (80 g) white granulated sugar or sugar substitute</ingredient>
      <ingredient>¼ cup (60 g) unsweetened cocoa powder</ingredient>
      <ingredient>3 Tbsp cornstarch</ingredient>
      <ingredient>⅛ tsp salt</ingredient>
    </ingredients>
  </recipe>
  <recipe id="782">
    <title>Yeung Chow Fried Rice</title>
    <ingredients>
      <ingredient>3 tbsp corn oil</ingredient>
      <ingredient>2 tbsp minced or finely-chopped garlic</ingredient>
      <ingredient>½ cup (100 g) bacon, diced</ingredient>
      <ingredient>½ cup (100 g) prawn, diced</ingredient>
      <ingredient>¼ cup (50 g) Char siu (barbecued pork), diced</ingredient>
      <ingredient>⅛ cup (25 g) scallion, diced</ingredient>
      <ingredient>¼ cup (50 g) peas</ingredient>
      <ingredient>½ cup (100 g) beaten egg</ingredient>
      <ingredient>3 cups (600 g) cooked jasmine rice</ingredient>
      <ingredient>1 tbsp salt</ingredient>
      <ingredient>1 tbsp pepper</ingredient>
      <ingredient>2 tbsp jalapeno, diced (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="783">
    <title>Pancakes (Vegan)</title>
    <ingredients>
      <ingredient>1 cup flour</ingredient>
      <ingredient>2 teaspoons baking powder</ingredient>
      <ingredient>2 teaspoons white granulated sugar</ingredient>
      <ingredient>1 teaspoon salt</ingredient>
      <ingredient>1 cup soy milk</ingredient>
      <ingredient>vegetable oil</ingredient>
    </ingredients>
  </recipe>
  <recipe id="784">
    <title>Calamansi Juice Drink</title>
    <ingredients>
      <ingredient>3 or 4 calamansi</ingredient>
      <ingredient>1 glass cold water</ingredient>
      <ingredient>½ tablespoon granulated sugar</ingredient>
      <ingredient>Ice cubes (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="785">
    <title>Eastern North Carolina Barbecue Sauce</title>
    <ingredients>
      <ingredient>¾ gallons apple cider vinegar</ingredient>
      <ingredient>⅛ cup salt</ingredient>
      <ingredient>¼ cup ground black pepper</ingredient>
      <ingredient>¼ cup red pepper flakes</ingredient>
      <ingredient>1 cup molasses</ingredient>
      <ingredient>2 cups honey</ingredient>
    </ingredients>
  </recipe>
  <recipe id="786">
    <title>Barbecued Spare Ribs</title>
    <ingredients>
      <ingredient>2 pounds (910 g) pork spare ribs</ingredient>
      <ingredient>¼ cup (60 ml / 2 oz) soy sauce</ingredient>
      <ingredient>2 tablespoons honey</ingredient>
      <ingredient>2 tablespoons hoisin sauce</ingredient>
      <ingredient>2 tablespoons white vinegar</ingredient>
      <ingredient>1 tablespoon sake</ingredient>
      <ingredient>2 cloves garlic, minced</ingredient>
      <ingredient>1 teaspoon sugar</ingredient>
      <ingredient>¼ teaspoon of freshly ground white pepper</ingredient>
      <ingredient>2 tablespoons pork stock</ingredient>
      <ingredient>Freshly-ground black pepper and salt to taste</ingredient>
      <ingredient>2 teaspoons cumin (optional)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="787">
    <title>Yogurt Curry Soup (Kadhi)</title>
    <ingredients>
      <ingredient>2 cups chickpea flour (besan)</ingredient>
      <ingredient>1½ cups curds/yogurt (dahi)</ingredient>
      <ingredient>1 tsp ginger-green chilli paste</ingredient>
      <ingredient>2 curry leaves (kadi patta)</ingredient>
      <ingredient>2 tbsp sugar</ingredient>
      <ingredient>Salt to taste</ingredient>
      <ingredient>2 tsp ghee (clarified butter)</ingredient>
      <ingredient>½ tsp cumin seeds (jeera)</ingredient>
      <ingredient>½ tsp mustard seeds (rai/sarson)</ingredient>
      <ingredient>1 pinch asafoetida (hing)</ingredient>
      <ingredient>1 red chilli, broken into pieces</ingredient>
      <ingredient>2 tbsp chopped fresh coriander (dhania)</ingredient>
    </ingredients>
  </recipe>
  <recipe id="788">
    <title>Rhubarb Pudding</title>
    <ingredients>
      <ingredient>Stale cake or bread</ingredient>
      <ingredient>2 cups rhubarb</ingredient>
      <ingredient>4 tbsp white granulated sugar</ingredient>
      <ingredient>2 egg whites</ingredient>
      <ingredient>½ cup sugar</ingredient>
    </ingredients>
  </recipe>
  <recipe id="789">
    <title>Cheesy Chicken Pasta</title>
    <ingredients>
      <ingredient>¾ cup (85 g/3 oz) dried pasta (whatever shape you like)</ingredient>
      <ingredient>¼ cup () cream cheese</ingredient>
      <ingredient>¾ cup () grated mozzarella cheese</ingredient>
      <ingredient>¾ cup () grated cheddar cheese</ingredient>
      <ingredient>2½–3½ tablespoons hoisin sauce to taste</ingredient>
      <ingredient>1 cup () chopped cooked chicken</ingredient>
      <ingredient>½ cup () heavy whipping cream</ingredient>
    </ingredients>
  </recipe>
</recipes>
