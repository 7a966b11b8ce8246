# Messages for the built-in skills, model-labelled. Each key lists the skills that are needed.
# "A / B" is a conversation: the label is for its last message.
cli:
  - Look up the A record of example.com
  - whats the ip of example.org
  - MX records for fastmail.com please
  - Which nameservers does bbc.co.uk use?
  - resolve example.net
  - Look up the A record of example.com / And the MX?
  - 查一下 example.com 的 A 记录
file:
  - List the files in the current directory
  - what's in this folder
  - ls
  - Can you open config.yaml for me?
  - Save a haiku about rain to poem.txt
  - What files do I have here?
  - Show me the files here / Open the second one
  - 看看当前目录有哪些文件
  - 把结果写入文件
mcdonalds:
  - I want McDonald's, what burgers are there?
  - Calories in a Big Mac, large fries and a medium Coke?
  - which burgers can i get at mcdonalds
  - How fattening are six nuggets and a Sprite?
  - any offers at Maccas?
  - How much is a Filet-O-Fish?
  - How many calories in a Big Mac? / And with fries?
  - 麦当劳有哪些汉堡
  - 巨无霸、大薯和中杯可乐一共多少卡路里
file mcdonalds:
  - Show me the files here, then recommend a nearby McDonald's
  - List this folder and tell me which burgers McDonald's sells
  - 先列出当前目录的文件，然后推荐一家附近的麦当劳
location maps mcdonalds:
  - What McDonald's are nearby?
  - Is there a McDonald's near me?
  - find the nearest mcdonalds
  - 附近有哪些麦当劳
maps:
  - How do I get from Tiananmen to the Capital Airport?
  - How do I get from Tiananmen to the Capital Airport? / And on foot?
  - How do I get from Tiananmen to the Capital Airport? / What about cycling?
  - How do I get from Tiananmen to the Capital Airport? / Thanks! / And by bus?
  - What's the quickest way to Pudong Airport from the Bund?
  - How far is Oxford from Cambridge by car?
  - Is it going to be hot in Madrid?
  - What's the weather in Paris? / And tomorrow?
  - What's the weather in Paris? / How about Rome?
  - Find a hospital around People's Square
  - 从天安门到首都机场怎么走
  - 从天安门到首都机场怎么走 / 步行呢？
  - 上海明天会下雨吗
location:
  - where am i right now
  - Can you tell what town I'm in?
  - What are my coordinates?
  - 我现在在哪
math:
  - what is 3 times 9
  - What is 1234 * 5678?
  - 91 divided by 7
  - Add 19 and 23, then multiply by 2
  - what's 12 + 30
  - Take 45 away from 300
  - What's a 20% tip on 65 dollars?
  - What is 6 times 7? / Now halve it
  - What is 6 times 7? / And by 3?
  - 25 乘以 4 是多少
stocks:
  - How is Tesla stock doing?
  - MSFT price
  - What did Nvidia shares close at?
  - What is Apple's share price? / And Microsoft?
  - 英伟达股价多少
math stocks:
  - Get the price of AAPL and multiply it by 30
weather_alerts:
  - Any storm warnings for Florida?
  - weather alerts in NY
  - Is there a wildfire warning in Oregon?
  - Any weather alerts in Texas? / And in Ohio?
  - 纽约州有暴风雪预警吗
economy:
  - What was America's GDP in 2010?
  - Did the US economy contract in 2009?
  - 美国 2008 年经济增长了吗
web_search:
  - Search online for the best hiking boots
  - What's new with SpaceX?
  - Any news about the election?
  - Who won the last Super Bowl?
  - google langchain tutorials
  - 搜索一下今天的新闻
memory:
  - Remember that my dog is called Rex
  - Forget my address
  - What have you saved about my diet?
  - 请记住我住在杭州
code:
  - Use Python to list the first ten square numbers
  - Count the vowels in this sentence
  - What's the 50th prime?
  - 写一段代码计算斐波那契数列
database:
  - What tables does chinook.db have?
  - Top three customers by revenue in the database
  - 数据库里有多少用户
file web_search:
  - Search the web for MCP news and save it to news.txt
maps stocks:
  - What's the weather in Tokyo, and what is Sony's stock price?
cli math:
  - What is 12 times 12? Also look up the MX record of example.com
none:
  - My name is Xiaoming
  - My name is Xiaoming / What's my name?
  - What's my name?
  - Hi, I'm Ada
  - Call me Sam
  - Do you know who I am?
  - hello
  - Good morning!
  - How are you today?
  - Thanks, that's all
  - Who are you?
  - What can you do?
  - Tell me a joke
  - Write a short poem about autumn
  - Explain photosynthesis simply
  - Translate good night into French
  - I'm feeling a bit sad
  - Why is the sky blue?
  - My favourite colour is green
  - Book me a dentist appointment
  - Turn off the kitchen lights
  - What is 6 times 7? / Thank you!
  - What is 6 times 7? / My name is Xiaoming
  - List the files in the current directory / Great, thanks
  - What's the weather in Paris? / Tell me a joke
  - What's the weather in Paris? / Write a short poem about autumn
  - 你好
  - 我叫小明
  - 我叫小明 / 我叫什么名字？
  - 北京天气怎么样 / 谢谢
  - 给我讲个笑话
