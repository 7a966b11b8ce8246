FROM python:3.13-slim

# For the sandbox, `skillgraph skills add`, the local model's engine, and Chinese in charts.
RUN apt-get update && apt-get install -y --no-install-recommends bubblewrap git libgomp1 fonts-noto-cjk \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /app
# skillgraph is on no index, and its folder is outside this build: the README's step makes a wheel.
COPY wheels/ /wheels/
COPY requirements.txt .
RUN grep -v '^skillgraph' requirements.txt > /wheels/requirements.txt \
    && pip install --no-cache-dir "$(ls /wheels/skillgraph-*.whl)[postgres]" -r /wheels/requirements.txt
COPY . .

RUN useradd --create-home chat && install -d -o chat /data
USER chat
# Inside a container no visitor comes from loopback, so everyone signs in.
ENV SKILLGRAPH_ACCOUNTS=on SKILLGRAPH_HOME=/data/home SKILLGRAPH_CACHE=/data/cache
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=120s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, timeout=10); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
CMD ["uvicorn", "main:app", "--host", "0.0.0.0", "--ws-max-size", "256000"]
